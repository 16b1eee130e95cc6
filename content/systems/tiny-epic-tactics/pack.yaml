format: 1
title: Tiny Epic Tactics
description: Rules for skirmishes between parties of four, over heights, portals and flags.
extends: [common]

# Gained since 1.0.0, so a pack's own come first. Made by later_names.py.
later_names:
  cards: [goal_to_defeat, goal_to_escort, goal_to_hold, goal_to_reach, goal_to_survive]
  displays: [scenario_goal]
  effects: [bring_in_enemies, bring_in_subjects, end_after_round, end_if_goals_settled, enlist_named_unit,
    give_goal_to_side, goal_met, last_side_left, place_for_goals, require_on_map, send_enemies,
    set_up_for_goals, single_out, start_party_at, time_up, win_by_defeating, win_by_escorting,
    win_by_holding, win_by_meeting, win_by_reaching, win_by_surviving]
  fields: [player.start_ground, scenario_goal.counted_in, scenario_goal.is_lost, scenario_goal.is_met,
    scenario_goal.needed, scenario_goal.prospects, scenario_goal.site, scenario_goal.subjects,
    scenario_goal.tally, unit.entry_ground, unit.entry_round]
  kinds: [scenario_goal]
  rules: [enemies_arrive, goals_after_an_action, goals_replace_set_up, goals_replace_the_end,
    goals_run_out_of_time, the_enemy_draws_no_tactics, the_enemy_is_dealt_no_tactics]
  slips: [allies, ammo, enemies, fighter, forest, ground, mana, max_health, missile, movement,
    no_corners_to_start_in, no_goal, no_map, no_rival, peak, rounds, this_captures, turns, weaken,
    win_by_defeating, win_by_escorting, win_by_holding, win_by_reaching, win_by_surviving, wizard]
  state: [harmless_caster, last_round_for_goals, primary_target, scenario_units]
  terms: [actions_this_turn, blows_dealt, corner_trouble, could_attack_from, exposure_to, first_of_each_team,
    forces_in_team_of, free_spaces_at, goals_in_team_of, ground_affects, ground_sought_by, has_cast_this_turn,
    is_against_the_script, is_in_range_from, is_in_the_game, is_played_for_goals, is_played_for_points,
    is_the_scripted_enemy, is_well_placed, opposing_units, outnumbers_at, players_in_team_of,
    portals_stop_a_push, prey_of, rounds_for_goals, sides_with_goals, stays_behind_guards, steps_to_ground,
    steps_to_its_aim, the_last_seat, time_limit_for_goals, units_in_team_of, wish_to_attack,
    wish_to_cast, wish_to_move, wish_to_stand_at]
  types: [direction, face, start_corner, terrain_word, unit_deed, weapon]
  zones: [scenario_goals, units_to_come]
