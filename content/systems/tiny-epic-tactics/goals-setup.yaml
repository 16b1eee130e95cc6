# Setting up a game with goals: who is against whom, and where everyone starts.
state:
  #: The units that the scenario has named. Parties are dealt from the others first.
  scenario_units: list of unit

zones:
  units_to_come: {for_each: player, holds: unit}

terms:
  is_played_for_goals: any(players.scenario_goals)
  is_played_for_points: not is_played_for_goals
  #: In a game with goals, a scripted seat makes one team of all the people.
  is_against_the_script: is_played_for_goals and any(players, scripted)
  #: The enemy. It is the scripted seat, if there is one.
  the_last_seat:
    is: last(players)
    says: the enemy
  #: The empty spaces of some ground or, once it is full, those nearest to it.
  free_spaces_at(ground is list of space): >-
    lowest(spaces as spot where not spot.blocks and not any(spot.occupants),
    min(ground, distance(spot, it)))
  #: Nobody starts on a goal if they can help it, nor in a corner that is taken.
  corner_trouble(ground is list of space): >-
    4 * count(ground where it in players.scenario_goals.site)
    + 2 * count(ground.occupants where it in enemies) + count(ground.occupants)

effects:
  #: Says where a side starts and, in place of a party that is dealt, with which units.
  start_party_at:
    says: >-
      Starting ground for {{ side }}: {{ ground | replace('each space in ', '') }}{{ ', with ' ~
      units if units != 'nothing' }}.
    takes:
      ground: list of space
      side: list of player (default players where not scripted)
      units: list of unit (default [])
    do:
      - require_on_map ground
      - set side.start_ground to ground
      - for each player in side: enlist_named_unit(units, player.party)

  #: Gives the last seat these units, at the start or as its turn begins in that round.
  send_enemies(units is list of unit, at is list of space, round = 0):
    says: >-
      {{ 'In round ' ~ round ~ ', bring' if round else 'Bring' }} on {{ units }} for the last
      seat, at {{ at | replace('each space in ', '') }}.
    do:
      - require_on_map at
      - if not any(the_last_seat.start_ground): set the_last_seat.start_ground to at
      - for each unit in units:
          - enlist_named_unit(unit, the_last_seat.units_to_come) as sent
          - set: {sent.entry_ground: at, sent.entry_round: round}

  #: Makes a copy of a unit that the scenario names.
  enlist_named_unit(unit, zone is zone) gives unit:
    - create unit in zone as made
    - scenario_units gains made
    - return made

  require_on_map(ground is list of space):
    needs: any(ground - spaces)
    do:
      - say: There is no game. The scenario names ground that is not on its own map.
      - end neutral

  set_up_for_goals:
    - if count(players) < 2:
        - say: "There is no game. A scenario for one needs an enemy, under `scripted_seats`."
        - end neutral
    - if is_played_for_points: set_out_flags
    - if is_against_the_script:
        - for each player in players:
            - set player.team to 2 if player.scripted else 1
        - set first_player to first(players)
      else: pick_first_player
    - let unprovided: players where not any(party + units_to_come)
    - bring_in_subjects players.scenario_goals
    - phase raise_party for unprovided
    - bring_in_enemies by the_last_seat
    - phase place_for_goals
    - for each goal in players.scenario_goals where it is goal_to_defeat and not any(subjects):
        - set goal.subjects to opposing_units(goal.owner)
    - deal_tactics

  #: A goal names cards. This finds or makes the units that stand for them.
  bring_in_subjects(goal is scenario_goal):
    - let named: goal.subjects
    - if goal is goal_to_escort:
        - enlist_named_unit(first(named), goal.owner.party) as ward
        - set goal.subjects to ward
      else:
        - for each rival in first_of_each_team - players_in_team_of(goal.owner):
            - enlist_named_unit:
                unit: named as one where not any(forces_in_team_of(rival), it in copies(one))
                zone: rival.party
        - set goal.subjects to opposing_units(goal.owner) where it in each(named, copies(it))

  bring_in_enemies:
    - for each unit in you.units_to_come where entry_round <= round:
        - move unit to you.party
        - move unit to first(free_spaces_at(unit.entry_ground))
        - let spot: unit.space
        - say: "{{ unit }} enters at {{ spot }}."

  place_for_goals:
    needs: any(you.party, not space)
    do:
      - if not any(you.start_ground):
          - choose: corner from lowest(every(start_corner), corner_trouble(area(it)))
            ask: In which corner does your party start?
          - set you.start_ground to area(corner)
      - for each unit in you.party where not space:
          - choose: start from free_spaces_at(you.start_ground)
            ask: "Where does {{ unit }} start?"
          - move unit to start

rules:
  goals_replace_set_up:
    instead_of: set_up
    if: is_played_for_goals or any(players.start_ground)
    do: set_up_for_goals

  enemies_arrive:
    before: turn
    if: any(actor.units_to_come)
    do: bring_in_enemies
