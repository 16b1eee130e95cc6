# How a game with goals ends.
terms:
  #: Whether a player's team has units, and has not lost all of its goals.
  is_in_the_game(player): >-
    any(forces_in_team_of(player))
    and not (any(goals_in_team_of(player)) and all(goals_in_team_of(player), is_lost))
  time_limit_for_goals: >-
    last_round_for_goals if last_round_for_goals > 0
    else max(rounds_for_goals, max(players.scenario_goals where it is goal_to_survive, needed))

effects:
  #: Ends the game if a goal is met, or if only one team is left in it.
  end_if_goals_settled:
    - let left: players where is_in_the_game(it)
    - let achievers: left where any(goals_in_team_of(it), is_met)
    - if any(achievers): goal_met achievers
    - if count(unique(left.team)) <= 1: last_side_left left

  # A balance report names each ending after the effect that brought it.
  goal_met(victors is list of player): &declare_victors
    - if is_against_the_script and all(victors, scripted): end defeat
    - if not any(victors): end neutral
    - win victors
  last_side_left(victors is list of player): *declare_victors
  time_up(victors is list of player): *declare_victors

rules:
  goals_replace_the_end:
    instead_of: look_for_end
    if: is_played_for_goals
    do: end_if_goals_settled

  goals_after_an_action:
    when: spend_action
    if: is_played_for_goals
    do: end_if_goals_settled

  #: Those who had only to stop the others win. If there are none, points decide.
  goals_run_out_of_time:
    before: play_round
    if: (is_played_for_goals or last_round_for_goals > 0) and round >= time_limit_for_goals
    do:
      - say: Time has run out.
      - let defenders: players where is_in_the_game(it) and not any(goals_in_team_of(it))
      - if is_played_for_goals and (any(defenders) or is_against_the_script): time_up defenders
      - abort take_turns
