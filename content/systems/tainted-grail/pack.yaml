format: 1
title: Tainted Grail
description: The rules of a co-operative campaign of survival and story, for one to four. Bring your own island.
extends: [common]

# Gained since 1.0.0, so a pack's own come first. Made by later_names.py.
later_names:
  cards: [reference_actions, reference_combat, reference_day, reference_diplomacy, reference_signs,
    save_sheet, you_are_dying, you_are_going_insane]
  displays: [event, item, reference]
  effects: [count_days, hand_out_afflictions, put_dial, remove_dial, run_out_of_time, sup_and_sleep]
  fields: [affliction.trouble, event.days, guardian.days, item.carried_by, item.days, reference.lines,
    secret.days, secret.keywords, secret.set_aside, timed.countdown, timed.time_up]
  kinds: [affliction, reference, timed]
  layouts: [affliction, reference, save_sheet]
  measures: [story_peril]
  slips: [add_markers, back, begin_quest, combat_starts, complete_quest, damage, day_breaks,
    days, diplomacy_starts, discard, draw, each_member, energy, escaped, everyone, experience,
    flag, food, forfeit, gain_item, has, health, lost, lower_affinity, magic, night_falls, once_a_day,
    pay, pay_each, prices, raise_affinity, receive, remove_markers, reputation, spirituality,
    terror, wealth, won]
  state: [active_character]
  terms: [can_trade, days_left, delay_serves_the_owner, escape_costs_the_dying, gear_of, gloom,
    has_room_for, may_act_again_at_a_menhir, meant_by, mercy_when_solo, peril_of, survivors,
    time_presses, won_if_you_stop]
  types: [action, approach, attribute, belonging, bonus, combat_key, combat_keys, combat_multiplier,
    cost, diplomacy_key, diplomacy_keys, diplomacy_multiplier, direction, group, key, keyword,
    outcome, positive, resource, supply, trouble]
  zones: [afflictions]
