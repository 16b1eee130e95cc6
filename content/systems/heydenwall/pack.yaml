format: 1
title: Heydenwall's Tactical Game
description: Rules for two armies on an open table, moved by a game master on their commanders' orders.

# Gained since 1.0.0, so a pack's own come first. Made by later_names.py.
later_names:
  effects: [nominate_general, offer_to_rearrange]
  fields: [army.has_general]
  slips: [back_away, base_size, foes, friends, hit_points, livery, run_at, run_away, wound]
  state: [ready_in_a_row]
  terms: [backers_help_a_defender, staff_of, unseen_blows_are_parried]
  types: [compass_point]
