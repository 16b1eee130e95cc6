kinds:
  player:
    fields:
      team:
        description: Players of one team are friends. Each starts in a team of their own.
        type: number
        start: seat
      start_ground: {type: list of space, start: []}

  unit:
    layout: unit
    back: unit_back
    fields:
      max_health: {type: number, min: 1, max: 12}
      movement: number
      melee:
        type: optional record
        fields:
          damage: number
          dice: {type: number, default: 0, description: The dice rolled for knock-back.}
      missile:
        type: optional record
        fields:
          damage: number
          range: number
          dice: {type: number, description: The dice rolled for misses.}
          ammo: {type: number, min: 1, max: 12}
      spell:
        type: optional record
        fields:
          name: text
          type:
            description: >-
              A bolt damages one enemy, and a blast the enemies around one: both are attacks.
              A hex on an enemy and a boon on a friend are not, unless they damage an enemy.
            type: one of bolt, blast, hex, boon
          range: number
          mana: {type: number, min: 2, max: 12}
      spell_effect:
        type: optional steps
        takes: {target: unit}
        says: ""
      talent:
        description: The heading over its abilities.
        type: optional text
      keywords:
        type: optional list of climber, swimmer
        says: >-
          {{ '**Climber:** Climbing costs no more. ' if 'climber' in value }}{{
          '**Swimmer:** Water costs no more.' if 'swimmer' in value }}

      health: {type: number, start: max_health, max: max_health}
      ammo: {type: number, start: missile.ammo, max: missile.ammo}
      mana: {type: number, start: spell.mana, max: spell.mana}
      weakened: {type: flag, start: false}
      deeds:
        name: Actions this turn
        type: list of unit_deed
        start: []
      villages:
        name: Villages this turn
        type: list of space
        start: []
      entry_ground: {type: list of space, start: []}
      entry_round: {type: number, start: 0}

  fighter: {like: unit}
  rogue: {like: unit}
  wizard: {like: unit}
  beast: {like: unit}

zones:
  party: {for_each: player, holds: unit, in_play: true}
  captives: {for_each: player, holds: unit}
  fallen:
    description: Units that fell to their own side, and so were captured by nobody.
    holds: unit

terms:
  units:
    is: players.party
    says: each unit
  allies:
    description: The units of your team, your own included.
    is: (players where team == you.team).party
    says: each ally
  enemies:
    is: (players where team != you.team).party
    says: each enemy
  rivals:
    description: The players of the other teams.
    is: others where team != you.team
    says: each rival
  players_in_team_of(player):
    description: The players of someone's team, that one included.
    is: players where team == player.team
  first_of_each_team:
    description: The first player of each team.
    is: players where it == first(players_in_team_of(it))
  units_in_team_of(player): players_in_team_of(player).party
  forces_in_team_of(player):
    description: A team's units, with those that have yet to arrive.
    is: units_in_team_of(player) + players_in_team_of(player).units_to_come
  goals_in_team_of(player): players_in_team_of(player).scenario_goals
  opposing_units(player):
    each(first_of_each_team - players_in_team_of(player), forces_in_team_of(it))
