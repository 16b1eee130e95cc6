tests:
  two_camps:
    description: Seat 1 has a guard on C3 and goes first. Seat 2 has a dummy on H2.
    given:
      - start_party_at: {ground: yard.C3, side: you, units: guard}
      - send_enemies: {units: dummy, at: yard.H2}
    start:
      - set_up
      - set: {first_player: you}
      - take_turns
      - finish_game
  no_tactics:
    like: two_camps
    given:
      - destroy: every(tactic)

  a_goal_takes_the_place_of_flags_and_of_its_corner:
    rules: [goal.set-up]
    given:
      - win_by_reaching: yard.southeast
    then:
      - expect: [not any(open_flags), count(you.party) == 4]
      - offered: [northwest, northeast, southwest]
  without_a_goal_fixed_forces_play_for_flags:
    like: no_tactics
    then:
      - expect: [count(open_flags) == 3, "units.space == [yard.C3, yard.H2]"]
  ground_on_another_map_stops_the_game:
    start:
      - win_by_holding: annex.A1
    then:
      - logged: not on its own map
      - ending: neutral

  holding_counts_the_turns_begun_in_the_majority:
    rules: [goal.hold]
    like: no_tactics
    given:
      - win_by_holding: {ground: yard.C3, turns: 3}
    then:
      - take: [pass, pass, pass]
      - ending: none
      - take: pass
      - winners: 1
  a_goal_of_ones_own_wins_when_it_is_met:
    like: no_tactics
    given:
      - win_by_meeting: see_round_two
    then:
      - take: pass
      - ending: none
      - take: [pass, pass]
      - winners: [1, 2]
  a_tie_holds_nothing:
    rules: [goal.hold]
    like: no_tactics
    given:
      - win_by_holding:
          ground: [yard.C3, yard.H2]
          turns: 1
    then:
      - take: [pass, pass]
      - ending: none

  reaching_wins_at_once:
    rules: [goal.reach]
    like: no_tactics
    given:
      - win_by_reaching: yard.sun
    then:
      - take: move
      - pick: yard.D2
      - winners: 1
  too_few_to_reach_it_lose:
    rules: [goal.reach, goal.out]
    like: no_tactics
    given:
      - win_by_reaching: {ground: yard.sun, units: 2, side: you}
    then:
      - take: pass
      - winners: 2

  an_escort:
    like: no_tactics
    given:
      - win_by_escorting: {unit: goat, to: yard.sun, side: you}
  only_the_escorted_unit_counts:
    rules: [goal.escort]
    like: an_escort
    then:
      - pick: yard.D3
      - take: move
        with: guard
      - pick: yard.D2
      - ending: none
      - take: move
        with: goat
      - pick: yard.E2
      - winners: 1
  losing_the_escorted_unit_loses_the_game:
    rules: [goal.escort, goal.out]
    like: an_escort
    start:
      - set_up
      - damage: {amount: 10, to: you.party where it is goat}
      - end_if_goals_settled
    then:
      - pick: yard.D3
      - winners: 2

  surviving_outlasts_the_usual_time_limit:
    rules: [goal.survive]
    like: no_tactics
    given:
      - win_by_surviving: {rounds: 21, side: you}
    then:
      - take: pass
        until: round == 21
      - take: [pass, pass]
      - winners: 1

  a_rival_is_given_the_unit_to_defeat:
    rules: [goal.defeat]
    like: no_tactics
    given:
      - win_by_defeating: {units: goat, side: you}
    start:
      - set_up
      - end_if_goals_settled
      - damage: {amount: 10, to: enemies where it is goat}
      - end_if_goals_settled
    then:
      - pick: yard.H1
        by: 2
      - winners: 1
      - expect: [count(enemies) == 1, count(you.captives) == 1]

  the_side_with_no_goal_wins_on_time:
    rules: [goal.time]
    like: no_tactics
    given:
      - win_by_reaching: {ground: yard.sun, side: you}
      - end_after_round: 1
    then:
      - take: [pass, pass]
      - winners: 2
  if_all_have_goals_points_decide:
    rules: [goal.time]
    like: no_tactics
    given:
      - win_by_reaching: yard.sun
      - end_after_round: 1
    then:
      - take: [pass, pass]
      - logged: Player 1 scores 2
      - winners: [1, 2]

maps:
  annex:
    shape: square
    legend: {".": grass}
    rows: ".."

cards:
  see_round_two: {kind: scenario_goal, count: 0, is_met: round >= 2}
