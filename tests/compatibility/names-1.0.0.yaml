# The names that each bundled system had in 1.0.0. This is never written again.
common:
  effects: [deal, deal_and_keep_one, discard, discard_card, draw, draw_card, pick_first_player,
    play_round, roll, run_out_of_cards, take_turns, turn]
  fields: []
  state: [active_player, first_player, round]
  terms: [discard_pile, draw_pile, is_your_turn, next_player, others]
  zones: [deck, discard, hand]
epic-card-game:
  cards: [how_to_play, keyword_guide, term_guide]
  displays: [champion, event, player, table]
  effects: [announce, attack, banish, banish_card, battle, block, boost, break, break_through,
    clash, damage, declare_blocks, divide_damage, end_turn, enter_play, expend, fall, gain_health,
    grant, leave_play, lose_health, main_phase, make_plays, mulligan, pay_gold, pay_health,
    play, play_game, prepare, recall, recycle, return_to_hand, revive, set_up, show_loyalty,
    stand_down, start_turn, strike_defender, summon, take_control, trade_plays]
  fields: [aligned.alignment, champion.defense, champion.deploying, champion.keywords, champion.offense,
    champion.position, champion.resistance, champion.taken_from, champion.wounds, event.effect,
    playable.cost, player.gold, player.health]
  icons: [gold, grave, thorn, tide]
  kinds: [aligned, champion, event, playable, player, token]
  layouts: [alignment_colors, back, champion, event, playable, reference, token]
  measures: [health_left, score]
  moments: [ally, another_breaks, loyalty, this_attacks, this_blocks, this_breaks, this_hits,
    tribute, you_play_an_event, your_turn_starts]
  rules: [declare_attack, fatal_damage, fatal_loss_of_health, lethal_damage, lost_support, play_card,
    play_in_response]
  scenarios: [duel]
  state: [attackers, blockers]
  terms: [a_champion, a_discarded_card, a_fallen_champion, a_friendly_champion, a_spent_event,
    a_target, able_attackers, able_blockers, an_enemy_champion, attacker_plays_in_battle, breakers,
    card_set, cards_for_loyalty, cards_to_recycle, champions, damage_to_spare, deck_size, defender,
    divider_of_blockers_damage, doomed, enemy_champions, enemy_discards, gold_each_turn, hand_size,
    has_deployed, home_of, is_in_play, loyal_cards, opponent, other_champions, position_after_blocking,
    positions_that_fight, prospects_of, starting_health, targetable, your_champions, your_other_champions,
    your_tokens]
  zones: [being_played, in_play, undealt]
heydenwall:
  cards: [advance, charge, fall_back, fight_reference, flank, flee, guard, hold, round_reference]
  displays: [army, band, figure, order, player, table]
  effects: [attack, back_away, battle_round, close_with, deploy, do_deeds, end_order, fight_battle,
    fight_on, follow_order, forget_rulings, give_orders, leave_table, line_up, make_rulings,
    muster, pass_order, pick_figures, play_game, roll_to_fight, run_at, run_away, run_to, set_up,
    share_command, stand_facing, state_strategies, take_seats, walk_at, walk_to, wound]
  fields: [army.enemy, army.home, army.leader, army.livery, army.strategy, band.army, band.ground,
    band.heading, figure.army, figure.band, figure.base_size, figure.bonus, figure.has_acted,
    figure.health, figure.hit_points, figure.is_released, figure.mark, figure.order, figure.reach,
    figure.runs, high.reach, order.aim, order.conduct, order.is_strategy, player.army, player.role]
  icons: [high, low]
  kinds: [army, band, figure, high, low, order, player]
  layouts: [army, band, order, reference, slate, slate_back, standee]
  measures: [figures_left, score]
  rules: [order, own_idea, rearrange, release, set_bonus]
  state: [longest_reach, master, round]
  terms: [back_of, backers, backing, bearing, can_strike, deployment_spacing, die_sides, figure_spacing,
    figures, flank_of, foe_ahead, foes, friends, front_arc, halting_distance, home_edge, is_waiting_for,
    last_round, leaders, long_reach, most_backing, opponents, orders_a_round, orders_left, people,
    pinned, running_pace, runs_that_tire, sees, short_reach, shoulders_of, tired_penalty, walking_pace,
    your_figures]
  zones: [armies, fallen, fled, order_book, ranks]
tainted-grail:
  decks: [blue, green, grey, purple]
  displays: [combat, combat_card, diplomacy, diplomacy_card, guardian, line_card, location,
    player, quest, table]
  effects: [activation, add_event, add_markers, add_random_events, add_time_tokens, advance,
    announce_troubles, award, beg_for_mercy, begin_again, begin_campaign, begin_quest, brace,
    build_encounter_decks, check_for_victory, choose_approach, choose_character, choose_options,
    clear_the_line, close_chapter, collect, complete_quest, contest, count_down, damage, dawn,
    daytime, die, draw_craftable, draw_items, draw_opening_hand, dream, drop_quest, eat, encounter_turn,
    end_the_day, enter_the_world, equip, escape, explore, face_guardians, fight, force_escapes,
    forfeit, gain_bolt, gain_charges, gain_item, gain_secret, gather_cards, go_hungry, go_to,
    hand_out, hear_the_answer, introduce, join_battle, land_the_blow, lay_out, learn_card, leave_estate,
    light_menhir, lose_item, lose_items, lose_location, lose_secret, lower_affinity, meet, move_affinity,
    move_guardians, next_action, next_stage, night, nightfall, open_chapter, opportunity_attack,
    parley, pass_time, pay, pay_each, pay_price, place_guardian, plan_supper, play, play_cards,
    play_chapter, play_day, prepare, prepare_the_world, prevent_damage, put_out_menhir, raise_affinity,
    read_letter, receive, refresh_hand, regain_energy, remove_guardian, remove_last_card, remove_markers,
    replace_location, resolve_event, rest, reveal_around, reveal_event, risk_death, roam, spend_action,
    spend_charges, spread_the_wyrdness, start_the_line, suffer, suffer_the_wyrdness, take, take_character,
    take_off_the_line, take_stock, take_tray, thin_deck, trade, trade_blows, travel, turn_dial,
    turn_dials, use, use_up, walk, walk_away, win_combat, win_diplomacy, witness]
  fields: [chapter.difficulties, chapter.events, chapter.first_encounters, chapter.introduction,
    chapter.number, chapter.setup, chapter.solo_difficulties, chapter.start, character.attributes,
    character.epithet, character.flaw, character.letter, character.number, character.resources,
    character.tray, combat.attacks, combat.keys, combat.markers, combat.multiplier, combat.opportunity,
    combat.traits, combat.value, combat_card.bonuses, combat_card.keys, combat_card.multiplier,
    diplomacy.approach_taken, diplomacy.approaches, diplomacy.avoid, diplomacy.avoided, diplomacy.keys,
    diplomacy.marker, diplomacy.multiplier, diplomacy.slots_above, diplomacy.slots_below, diplomacy.stage_number,
    diplomacy.stages, diplomacy_card.bonuses, diplomacy_card.keys, diplomacy_card.multiplier,
    diplomacy_card.on_attack, event.all_day, event.effect, event.random, guardian.location,
    happening.effect, item.charges, item.craftable, item.equipped, item.keywords, item.reserved,
    item.set_aside, line_card.advanced, line_card.character, line_card.charges, line_card.connections,
    line_card.delay, line_card.delayed, line_card.on_attack, line_card.on_play, line_card.stays_visible,
    line_card.time_tokens, line_card.tray, location.arrival, location.current, location.dial,
    location.dream, location.entered_on, location.explored_on, location.lit, location.menhir,
    location.nightmare, location.settlement, player.aggression, player.cards_played, player.caution,
    player.character, player.courage, player.empathy, player.energy, player.experience, player.fasting,
    player.food, player.health, player.location, player.magic, player.out_of_cards, player.owing,
    player.passed, player.practicality, player.reputation, player.spare_bolt, player.spirituality,
    player.terror, player.tray, player.troubles, player.wealth, quest.completed, quest.days,
    quest.dial, quest.done_when, quest.goal, quest.time_up, secret.charges, secret.number, secret.personal,
    shape.action, shape.approach, shape.attribute, shape.combat_keys, shape.combat_multiplier,
    shape.cost, shape.diplomacy_keys, shape.diplomacy_multiplier, shape.direction, shape.key,
    shape.keyword, shape.resource, skill.attribute, skill.charges, skill.other_side, tray.color,
    tray.energy, tray.health, tray.red_zone, tray.terror, usable.action, usable.time_tokens]
  icons: [aggression, caution, courage, down, draw, dream, empathy, energy, experience, food,
    free, health, hit, magic, menhir, practicality, reputation, spirituality, sway, terror,
    time, up, wealth]
  kinds: [chapter, character, combat, combat_card, diplomacy, diplomacy_card, encounter, event,
    guardian, happening, item, line_card, location, player, quest, secret, shape, skill, tray,
    usable]
  layouts: [chapter, chapter_back, character, character_back, combat, combat_card, combat_card_back,
    deck_back, diplomacy, diplomacy_card, diplomacy_card_back, encounter, encounter_back, event,
    event_back, happening, item, item_back, keyed, location, location_back, night, pictured,
    quest, secret, secret_back, skill, skill_back, tray, vellum]
  measures: [chapter_reached, days_played, deaths, health_left, party, score]
  moments: [combat_starts, day_breaks, diplomacy_starts, enemy_attacks, night_falls, opponent_responds,
    party_explores, party_travels, you_eat, you_explore, you_travel, you_win_a_combat, you_win_a_diplomacy,
    your_activation, your_combat_activation, your_diplomacy_activation]
  phrases: [book_how_to_read, book_mixed, book_notes, book_notes_title, end_victory, limit]
  rules: [allow_any_tray, avoid, buy_combat_card, buy_diplomacy_card, buy_point, buy_skill,
    card_action, change_mode, escape, explore, fast, give_card, give_resource, inspect_the_menhir,
    light_the_menhir, location_action, mercy, open_the_talks, personal_action, pick_up, play_blind,
    play_card, play_with_magic, regroup, restore_card, set_item_aside, share_by_hand, share_evenly,
    share_food, spring_the_ambush, thin_combat_deck, thin_diplomacy_deck, trade, trade_at_supper,
    travel, walk_away]
  state: [any_tray, chapter, damage_coming, damage_prevented, day, enemy, enemy_came_from, mode,
    open_keys, party, sharing_by_hand, unrested, waiting, yet_to_act]
  terms: [a_member, affinity, any_member, anyone_has, approach, armed_with, at, attributes,
    beaten, best, can_afford, can_light, can_spare, can_use, card_price, cards_against_fast,
    cards_seen, clashing_with, clinched, company_of, connected, days_since, deadly_roll, different_cards,
    direction_die, dying, each_member, eating, effort, energy_when_exhausted, equippable, escape_energy,
    every_member, everyone, exhausted, exhausted_at, fighting, free_skills, free_trays, full_dial,
    goods_of, hand_limit, has, has_nightmare, headway, health_after_mercy, held_by, here, highest_price,
    in_party, in_range, insane, insanity_surcharge, joins, key_of, keyed_from, keys_within_reach,
    leader, light_is_failing, may_follow, may_play_from_hand, menhir_lit, menhir_range, mercy_allowed,
    nearest_to, next_encounter, on_map, on_quest, opening_hand, pair_of, panicking, party_size,
    persuaded, playing_blind, points_before_skills, pool, pooled, price_of, price_per_point,
    progress, resources, road, roaming, smallest_deck, solo, spare_magic, stage, stages, steps_to_a_menhir,
    still_hoping, those_at, total, tradeable, traders, uncovered, unused_characters, urge_to_explore,
    urge_to_play, urge_to_travel, urge_to_use, versions, welfare_of, worst, wyrd_harm, yield_of]
  zones: [combat_deck, combat_pool, diplomacy_deck, diplomacy_pool, encounter_pile, event_deck,
    fallen, guardians, item_deck, items, left_behind, line, quests, random_events, revealed,
    secrets, sheet, skills, spare_cards, todays_events]
tiny-epic-galaxies:
  cards: [dice_aid, empire_mat, setting_up_aid, ship, solo_aid, your_turn_aid]
  displays: [mission, planet, player, rogue, ship, table]
  effects: [activate, advance, advance_all, advance_by, build_ships, check_rogue_energy, clear_from_row,
    collect, colonise, consider_following, deal_missions, drain, enter_orbit, finish_game, found_empire,
    grant, grant_rerolls, land, launch, lay_out_row, move_a_ship, offer_to_follow, play_game,
    play_solo, produce, push_back, replace, rogue_action, rogue_die, rogue_turn, roll_dice,
    roll_extra, score, score_the_end, send_home, set_up, set_up_solo, steal, take_action, throw_die,
    trigger_end, upgrade, use_dice, use_power, win_race]
  fields: [die.face, mat.cap, mat.dice, mat.points, mat.ships, mission.goal, mission.points,
    planet.needs, planet.power, planet.price, planet.resource, player.culture, player.energy,
    player.fleet, player.level, player.mat, player.points, player.rogue, rogue.actions, rogue.difficulty,
    ship.orbiting, ship.progress, ship.site, world.points, world.symbol, world.track]
  icons: [colony, culture, diplomacy, economy, energy, galaxy, move, planet, points]
  kinds: [die, mat, mission, planet, player, rogue, ship, world]
  layouts: [mat, mat_back, mission, mission_back, planet, planet_back, reference, rogue, rogue_back,
    space, space_back, world]
  measures: [colonies, level, points, score, tier]
  rules: [activate, convert, equal_turns, go_home, land, orbit, reroll, sudden_end, upgrade,
    use_colony]
  state: [conversions, dice, ending, flying, free_rerolls]
  terms: [a_friendly_ship, a_friendly_ship_away, a_friendly_ship_on, a_rival, a_rival_ship,
    an_empty_planet, appeal, can_upgrade, can_use, can_use_power, conversions_a_turn, dice_given_up,
    die_faces, extra_turn_dice, follow_cost, free_rerolls_a_turn, has_colonies_of, has_colonies_won_by,
    income, is_worth_following, its_best_ship, last_level, longest_row, missions_seen, next_orbit,
    open_worlds, points_to_end, prospects_of, reroll_cost, reroll_price, rival_landers, rival_orbiters,
    rivals, rogue_can_use, rogue_ships, ships_an_orbit, ships_away, spare_planets, starting_culture,
    starting_energy, the_player, the_players_best_ship, the_rogue, turned_die_can_be_followed,
    upgrade_cost, usable_faces, worth, your_orbiters]
  zones: [colonies, home, mission_deck, orbit, planet_deck, planet_row, rogue_galaxy, surface]
tiny-epic-galaxies-satellites:
  cards: [first_satellite, satellites_aid, second_satellite, third_satellite]
  displays: [super_weapon]
  effects: [destroy_weapon, launch_satellite, turn_up_weapon]
  fields: [satellite.level, super_weapon.needs, super_weapon.points, super_weapon.power]
  icons: [satellite]
  kinds: [satellite, super_weapon]
  layouts: [satellite, super_weapon, super_weapon_back]
  rules: [arm_weapons, earn_satellite, fire, lose_satellites, reach_weapon, score_satellites,
    stock_satellites, win_satellites]
  terms: [energy_a_satellite, points_a_satellite]
  zones: [satellite_stock, satellites, satellites_won, weapon, weapon_deck, wrecks]
tiny-epic-tactics:
  cards: [moon_flag, star_flag, sun_flag]
  displays: [control_flag, player, table, tactic, unit]
  effects: [add_damage, advance, advance_flag, allow_counter, ballista_attack, blast_area, capture,
    cast, check_control, check_for_end, counter, cure, damage, deal_tactics, draw_tactic, end_turn,
    enter, fill_corner, finish_game, gain_action, heal, hit, knock_back, look_for_end, march,
    melee_attack, missile_attack, place_party, play_game, play_tactic, prevent_damage, push,
    push_on, raise_party, recruit, refill, rest_idle_units, roll_for, set_back, set_out_flags,
    set_up, shove, spend_action, start_turn, strike, swap, take_actions, trigger_end, visit_village,
    weaken]
  fields: [control_flag.ground, control_flag.progress, control_flag.track, control_flag.trigger,
    control_flag.triggered, player.team, tactic.symbol, unit.ammo, unit.deeds, unit.health,
    unit.keywords, unit.mana, unit.max_health, unit.melee, unit.missile, unit.movement, unit.spell,
    unit.spell_effect, unit.talent, unit.villages, unit.weakened]
  icons: [ammo, beast, fighter, health, knock, mana, melee, miss, missile, movement, passive,
    power, range, reactive, rogue, spell, wizard]
  kinds: [beast, control_flag, fighter, player, rogue, tactic, unit, wizard]
  layouts: [control_flag, parchment, reference, tactic, tactic_back, unit, unit_back]
  measures: [points, score, units_left]
  moments: [enemy_closes_in, rival_advances_a_flag, this_attacks, this_captures, this_hits,
    this_hits_in_melee, this_is_attacked, this_is_damaged, this_is_hit, this_is_hit_in_melee,
    this_is_shot_at, this_moves, you_are_attacked, you_are_hit, you_attack, you_capture, you_hit,
    you_lose_a_unit, you_move, your_turn, your_turn_starts]
  rules: [ballista, last_two_recover, melee, missile, move, spell]
  state: [actions_left, ending, extra_damage, free_corners, last_turns, power_rolled, provoked]
  terms: [a_weakened_ally, actions_a_turn, actions_a_unit, allies, allies_at_flags, allies_next_to,
    an_ally, an_enemy, an_enemy_within, another_ally, ballista_damage, ballista_range, can_cast,
    can_cast_back, can_go_on_from, can_melee, can_move, can_pass, can_push_on, can_shoot, casting_deed,
    climbing_cost, collision_damage, destinations, die_faces, enemies, enemies_in, enemies_next_to,
    exposure, hand_limit, has_majority, has_mana, heading, height_bonus, in_range, is_above,
    is_flanked, is_in_need, is_ready, is_triggered, is_weakened, is_wounded, most_spell_dice,
    near_village, opposite, outnumbered, points, points_a_captive, points_a_flag, points_a_survivor,
    points_a_village, prospects_of, recovery_cost, rivals, stands_in, step_cost, steps_to_a_flag,
    stops_a_push, strength, tactics_seen, units, village_healing, way_cost, way_to, within_reach]
  terrain: [ballista, forest, grass, peak, village, water]
  zones: [captives, fallen, flags, open_flags, party, tactic_deck, tactic_discards]
