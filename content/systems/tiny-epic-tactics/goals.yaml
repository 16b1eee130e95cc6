# Goals are ours. A scenario that states one is played for it, and not for flags and points.
kinds:
  scenario_goal:
    name: Goal
    fields:
      is_met: condition
      is_lost: condition (default false)
      #: How near it is to being met, for bots.
      prospects: formula
      counted_in: optional text
      site: kept list of space
      #: The units to escort or defeat.
      subjects: kept list of unit
      needed: kept number
      tally: kept number

# Play makes these as a scenario needs them. None is printed.
cards:
  goal_to_hold:
    kind: scenario_goal
    name: Hold
    text: Win by beginning enough turns with more units on this ground than any rival.
    counted_in: turn
    count: 0
    is_met: this.tally >= this.needed
    prospects: >-
      150 * this.tally + (60 if outnumbers_at(this.owner, this.site) else 0)
      - 6 * sum(units_in_team_of(this.owner), steps_to_ground(space, this.site))
    abilities:
      - before: turn
        says: ""
        if: actor == you and outnumbers_at(you, this.site)
        do:
          - this.tally gains 1
          - say: "{{ you }} holds the ground."
          - end_if_goals_settled

  goal_to_reach:
    kind: scenario_goal
    name: Reach
    text: Win by having enough units on this ground at once.
    manual: true
    counted_in: unit
    count: 0
    is_met: count(units_in_team_of(this.owner) where space in this.site) >= this.needed
    is_lost: count(forces_in_team_of(this.owner)) < this.needed
    prospects: >-
      -15 * sum(first(sorted(each(units_in_team_of(this.owner), steps_to_ground(space, this.site)), it),
      this.needed))

  goal_to_escort:
    kind: scenario_goal
    name: Escort
    text: Win by bringing this unit to this ground alive.
    manual: true
    count: 0
    is_met: all(this.subjects, space in this.site)
    is_lost: any(this.subjects, health == 0)
    prospects: sum(this.subjects, 8 * health - 15 * steps_to_ground(space, this.site))

  goal_to_survive:
    kind: scenario_goal
    name: Survive
    text: Win by having a unit left after these rounds.
    counted_in: round
    count: 0
    is_met: this.tally >= this.needed
    prospects: 3 * sum(units_in_team_of(this.owner).health)
    abilities:
      - when: play_round
        says: ""
        do:
          - this.tally gains 1
          - end_if_goals_settled

  goal_to_defeat:
    kind: scenario_goal
    name: Defeat
    text: Win by capturing these units.
    manual: true
    count: 0
    is_met: all(this.subjects, health == 0)
    prospects: >-
      -12 * sum(this.subjects.health)
      - 2 * sum(units_in_team_of(this.owner), steps_to_ground(space, (this.subjects where space).space))

zones:
  scenario_goals: {name: Goals, for_each: player, holds: scenario_goal, in_play: true}

state:
  #: The round after which a game with goals ends, if its scenario names one.
  last_round_for_goals: number

terms:
  #: Whose a goal is, unless it names a `side`. One player stands for each team.
  sides_with_goals:
    says: the players
    is: first(players, 1) if any(players, scripted) else first_of_each_team
  outnumbers_at(player, site is list of space): >-
    count(units_in_team_of(player) where space in site)
    > max(players - players_in_team_of(player), count(units_in_team_of(it) where space in site))

effects:
  #: A goal. Begin this many turns with more units on the ground than any rival.
  win_by_holding(ground is list of space, turns = 3, side is list of player = sides_with_goals):
    goal: true
    says: >-
      For {{ side }}: begin {{ turns }} turns with more units than any rival on {{ ground |
      replace('each space in ', '') }}.
    do: give_goal_to_side(goal_to_hold, side, site = ground, needed = turns)

  #: A goal. Have this many units on the ground at once.
  win_by_reaching(ground is list of space, units = 1, side is list of player = sides_with_goals):
    goal: true
    says: >-
      For {{ side }}: have {{ units | plural('unit') }} at once on {{ ground |
      replace('each space in ', '') }}.
    do: give_goal_to_side(goal_to_reach, side, site = ground, needed = units)

  #: A goal. The unit joins your party, and must get to the ground alive.
  win_by_escorting(unit, to is list of space, side is list of player = sides_with_goals):
    goal: true
    says: "For {{ side }}: bring {{ unit }} alive to {{ to | replace('each space in ', '') }}."
    do: give_goal_to_side(goal_to_escort, side, site = to, subjects = unit)

  #: A goal. Have a unit left as this round ends.
  win_by_surviving(rounds, side is list of player = sides_with_goals):
    goal: true
    says: "For {{ side }}: have a unit left as round {{ rounds }} ends."
    do: give_goal_to_side(goal_to_survive, side, needed = rounds)

  #: A goal. Capture all these units. A rival who has no such unit is given one.
  win_by_defeating(units is list of unit, side is list of player = sides_with_goals):
    goal: true
    says: "For {{ side }}: capture {{ units }}."
    do: give_goal_to_side(goal_to_defeat, side, subjects = units)

  #: A goal of your own. Meet the `is_met` of this card.
  win_by_meeting(goal is scenario_goal, side is list of player = sides_with_goals):
    goal: true
    says: "For {{ side }}: meet the goal {{ goal }}."
    do: give_goal_to_side(goal, side)

  #: The time limit for every goal or, with none, for scoring points.
  end_after_round(number):
    goal: true
    says: "Time runs out after round {{ number }}."
    do: set last_round_for_goals to number

  give_goal_to_side:
    takes:
      goal: scenario_goal
      side: player
      site: list of space (default [])
      subjects: list of unit (default [])
      needed: number (default 0)
    do:
      - require_on_map site
      - create goal in side.scenario_goals as made
      - set: {made.site: site, made.subjects: subjects, made.needed: needed}
