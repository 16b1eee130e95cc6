kinds:
  player:
    fields:
      #: Players of one team are friends. Each starts in a team of their own.
      team: kept number (start seat)
      start_ground: kept list of space

  unit:
    layout: unit
    back: unit_back
    fields:
      max_health: number from 1 to 12
      movement: number
      melee:
        type: optional record
        fields:
          damage: number
          #: The dice rolled for knock-back.
          dice: number (default 0)
      missile:
        type: optional record
        fields:
          damage: number
          range: number
          #: The dice rolled for misses.
          dice: number
          ammo: number from 1 to 12
      spell:
        type: optional record
        fields:
          name: text
          #: A bolt damages one enemy, and a blast the enemies around one: both are attacks. A hex
          #: on an enemy and a boon on a friend are not, unless they damage an enemy.
          type: one of bolt, blast, hex, boon
          range: number
          mana: number from 2 to 12
      spell_effect:
        type: optional steps
        takes: {target: unit}
        says: ""
      #: The heading over its abilities.
      talent: optional text
      keywords:
        type: optional list of climber, swimmer
        says: >-
          {{ '**Climber:** Climbing costs no more. ' if 'climber' in value }}{{
          '**Swimmer:** Water costs no more.' if 'swimmer' in value }}

      health: kept number up to max_health (start max_health)
      ammo: kept number up to missile.ammo (start missile.ammo)
      mana: kept number up to spell.mana (start spell.mana)
      weakened: kept flag
      deeds:
        name: Actions this turn
        type: kept list of unit_deed
      villages:
        name: Villages this turn
        type: kept list of space
      entry_ground: kept list of space
      entry_round: kept number

  fighter: {like: unit}
  rogue: {like: unit}
  wizard: {like: unit}
  beast: {like: unit}

zones:
  party: {for_each: player, holds: unit, in_play: true}
  captives: {for_each: player, holds: unit}
  #: Units that fell to their own side, and so were captured by nobody.
  fallen: {holds: unit}

terms:
  units:
    is: players.party
    says: each unit
  #: The units of your team, your own included.
  allies:
    is: (players where team == you.team).party
    says: each ally
  enemies:
    is: (players where team != you.team).party
    says: each enemy
  #: The players of the other teams.
  rivals:
    is: others where team != you.team
    says: each rival
  #: The players of someone's team, that one included.
  players_in_team_of(player): players where team == player.team
  #: The first player of each team.
  first_of_each_team: players where it == first(players_in_team_of(it))
  units_in_team_of(player): players_in_team_of(player).party
  #: A team's units, with those that have yet to arrive.
  forces_in_team_of(player): units_in_team_of(player) + players_in_team_of(player).units_to_come
  goals_in_team_of(player): players_in_team_of(player).scenario_goals
  opposing_units(player):
    each(first_of_each_team - players_in_team_of(player), forces_in_team_of(it))
