# The public names. They may be added to, by surface.py, but never taken away.
python:
  tablewright: [Finding, Game, InputError, Pack, UsageError, check, load, print_pack, simulate]
  Game: [choose, clone, load, log, notes, options, pending, players, result, save, start, suggest, team_of,
    view]
  Finding: [code, hint, message, play, scenario, severity, subjects, where, witness]
  check(): [budget, pack at 1, progress, quick]
  load(): [pack at 1]
  print_pack(): [backs, bleed, booklet, card_page, flip, lang, low_ink, offset, only, output at 2, pack
      at 1, paper, progress, record, sheet, since, supplement]
  simulate(): [against, bots, changes, cluster, encounter, games at 2, jobs, max_choices, output at 3,
    pack at 1, players, progress, scenario, seed, sweep]
  Game.choose(): [option at 1]
  Game.load(): [pack at 1, path at 2, story]
  Game.log(): [seat at 1, start at 2]
  Game.save(): [path at 1]
  Game.start(): [pack at 1, paragraph, players, scenario at 2, seed, state, story]
  Game.suggest(): [bot at 1]
  Game.team_of(): [seat at 1]
  Game.view(): [pictured, seat at 1]
commands:
  new: [--like, --system]
  check: [--budget, --format, --quick, --sheet, --strict, --watch]
  studio: [--no-browser, --port, --read-only]
  print: [--backs, --bleed, --booklet, --calibrate, --card-page, --flip, --lang, --low-ink, --offset,
    --only, --output, --paper, --record, --sheet, --since, --supplement, -o]
  export: [--base-url, --bleed, --dpi, --lang, --only, --output, --preset, --profile, --runtime, --to,
    -o]
  play: [--bot, --from, --lang, --load, --open, --players, --save, --scenario, --seed, --set, --story]
  host: [--lang, --listen, --no-browser, --output, --port, --public-url, -o]
  playtests: [--at, --format, --output, --save, --title, -o]
  test: [--format, --only]
  simulate: [--against, --bot, --cluster, --encounter, --format, --games, --jobs, --max-choices, --output,
    --players, --scenario, --seed, --set, --sweep, -o]
  import: [--art, --count, --dry-run, --encoding, --header, --id, --ignore, --kind, --name, --output,
    --prune, --replace, --sheet, --story, --text, -o]
  rename: []
  graph: [--budget, --format, --of, --output, -o]
  route: [--budget, --fault, --format, --save]
  list: []
  schema: [--editor]
  explain: []
json:
  check: [counts, counts.cards, counts.copies, counts.encounters, counts.maps, counts.paragraphs, findings,
    findings.code, findings.column, findings.file, findings.hint, findings.line, findings.message, findings.play,
    findings.scenario, findings.severity, findings.subjects, findings.witness, ok, played]
  test: [counts, counts.failed, counts.passed, ok, tests, tests.actual, tests.errors, tests.expected,
    tests.file, tests.id, tests.line, tests.log, tests.passed, tests.rules]
  graph: [edges, edges.source, edges.target, nodes, nodes.id, nodes.title]
  route: [routes, routes.play, routes.play.choices, routes.play.players, routes.play.scenario, routes.play.seed,
    routes.play.story, routes.scenario, routes.steps, routes.steps.assumes, routes.steps.at, routes.steps.took]
  simulate: [bots, cards, cautions, changes, chapters, comparison, comparison.after, comparison.baseline_finished,
    comparison.before, comparison.changes, comparison.changes.after, comparison.changes.after.high, comparison.changes.after.low,
    comparison.changes.after.of, comparison.changes.after.value, comparison.changes.before, comparison.changes.before.high,
    comparison.changes.before.low, comparison.changes.before.of, comparison.changes.before.value, comparison.changes.difference,
    comparison.changes.difference.high, comparison.changes.difference.low, comparison.changes.difference.of,
    comparison.changes.difference.value, comparison.changes.is_clear, comparison.changes.is_rate, comparison.changes.name,
    comparison.pairs, decisions, encounters, encounters.escaped, encounters.escaped.high, encounters.escaped.low,
    encounters.escaped.of, encounters.escaped.value, encounters.id, encounters.name, encounters.party,
    encounters.won, encounters.won.high, encounters.won.low, encounters.won.of, encounters.won.value,
    endings, endings.estimate, endings.estimate.high, endings.estimate.low, endings.estimate.of, endings.estimate.value,
    endings.id, endings.is_rate, endings.name, finished, games, highlights, interrupted, least_effect,
    least_rare_effect, length, length.average, length.average.high, length.average.low, length.average.of,
    length.average.value, length.bars, length.bars.games, length.bars.high, length.bars.low, length.unit,
    losses, measures, paragraphs, paragraphs.estimate, paragraphs.estimate.high, paragraphs.estimate.low,
    paragraphs.estimate.of, paragraphs.estimate.value, paragraphs.id, paragraphs.is_rate, paragraphs.name,
    players, scenario, scenarios, seats, seats.estimate, seats.estimate.high, seats.estimate.low, seats.estimate.of,
    seats.estimate.value, seats.id, seats.is_rate, seats.name, seconds, seed, sweep, teams, title, turn_order,
    unfinished, unused, unused.cards_never_played, unused.cards_never_seen, unused.encounters, unused.paragraphs,
    wins_by_bot]
  playtests: [bots_only, lost, lost.place, lost.place.after, lost.place.file, lost.place.id, lost.place.line,
    lost.place.sort, lost.plays, lost.times, never_read, never_read.after, never_read.file, never_read.id,
    never_read.line, never_read.sort, never_seen, never_seen.after, never_seen.file, never_seen.id, never_seen.line,
    never_seen.sort, notes, notes.file, notes.id, notes.is_on_moment, notes.place, notes.place.after,
    notes.place.file, notes.place.id, notes.place.line, notes.place.sort, notes.seat, notes.seconds, notes.source,
    notes.text, plays, plays.bots, plays.choices, plays.ending, plays.file, plays.has_same_rules, plays.id,
    plays.players, plays.scenario, plays.seconds, plays.undos, read, read.place, read.place.after, read.place.file,
    read.place.id, read.place.line, read.place.sort, read.plays, read.times, seconds, skipped, slowest,
    stopped, title, undid, undid.place, undid.place.after, undid.place.file, undid.place.id, undid.place.line,
    undid.place.sort, undid.plays, undid.times]
findings:
  codes: [ambiguous-target, bad-expression, bad-table, bad-tile, bad-translation, broken-portal, catalogue,
    closed-place, closed-portal, cold-start, deck-limit, duplicate-id, duplicate-value, empty-deck, free-loop,
    guess, impossible-choice, limit, low-resolution, manuscript, missing-asset, missing-glyph, missing-translation,
    never-fires, never-given, no-exit, no-game, no-play, no-return, no-roads, one-sided-link, one-way-trap,
    places-overlap, playtest, reach-not-judged, recursive-visit, replaced-not-added, rule-fault, safe-zone,
    save, schema, sheet, shop-size, soft-lock, split-starts, stale-translation, stuck, style-ignored,
    text-overflow, text-without-ability, tiled, twine, undecided, unknown-reference, unmatched-edge, unreachable-paragraph,
    unreachable-space, unused-state, yaml]
format:
  boxes: [back, card_thickness, clearance, color, deck, front, name, override, text]
  card.card: [abilities, art, back, count, flavor, kind, layout, like, manual, name, nudge, override,
    renamed_from, tags, text]
  card.encounter: [deck, difficulty, escaped, lost, won]
  card.place: [allow, east, journal, north, replaces, south, west]
  common.addition: [add]
  decks: [allow, cards, copies, draw, name, override, size, where]
  displays: [areas, face, hides, hides_while, line, mark, more, override, shows, studio, studio.badge,
    studio.face, studio.line, studio.picture, studio.shows, studio.sideways, studio.spot, studio.zones,
    zones]
  effects: [checkpoint, description, do, goal, log, needs, override, payable, result, says, takes]
  field: [about, default, description, fields, kept, logged, max, min, name, of, optional, parts, says,
    start, takes, type, unique]
  fonts: [credit, files, override]
  icons: [color, credit, file, folder, like, override]
  journal.paragraph: [allow, branch, branch.goto, branch.if, choices, choices.cost, choices.do, choices.end,
    choices.goto, choices.id, choices.if, choices.text, choices.unlisted, do, encounter, encounter.card,
    encounter.deck, encounter.escaped, encounter.lost, encounter.won, end, goto, number, override, renamed_from,
    roll, roll.bands, roll.dice, roll.die, roll.plus, text, text.else, text.if, text.text, title, visit,
    visit.read, visit.then]
  journal: [allow, numbering, override, paragraphs, start, title, untranslated]
  keywords: [name, override, reminder]
  kinds: [abilities, active_if, aliases, back, description, fields, layout, like, name, outcome_by, override,
    resolved_by, tile]
  layouts.frame: [align, as, bold, bottom, clip, color, column, column_rule, columns, curve, dash, edges,
    emblem, fill, fit, flip, focus, font, font_size, frames, gap, gradient, group, grow, header, height,
    icon, id, if, image, italic, left, letter_spacing, line_height, markdown, mask, min_font_size, min_height,
    offset, opacity, outline, outline_width, padding, points, radius, reminders, repeat, right, rotate,
    row, row_rule, rule_width, shadow, shadow_blur, shadow_offset, shape, small_caps, stripe, stroke,
    stroke_width, table, text, tint, top, uppercase, valign, width, wrap]
  layouts: [align, bold, color, colors, cut, extends, fill, font, font_size, frames, gradient, italic,
    landscape, letter_spacing, line_height, min_font_size, outline, outline_width, override, size, small_caps,
    uppercase]
  maps.wall: [between]
  maps.portal: [allow, between, from, if, name, to]
  maps.patch: [circle, circle.radius, circle.x, circle.y, name, polygon, polygon.x, polygon.y, rectangle,
    rectangle.height, rectangle.width, rectangle.x, rectangle.y]
  maps: [allow, areas, art, clearance, diagonal, heights, legend, name, obstacles, override, places, portals,
    printed, rows, shape, size, size.height, size.width, space_size, stagger, starts, trim, walls]
  measures: [description, is, name, override]
  moments: [action, before, cost, description, from, if, instead_of, limit, override, prefer, queued,
    says, text, when, with]
  pack: [authors, cover, credits, description, extends, format, ignore, language, later_names, licence,
    rulebook, title, version]
  phrases: [description, override, says]
  rules: [action, before, cost, description, do, from, gain, id, if, instead_of, limit, lose, modify,
    override, prefer, queued, says, set, text, when, with]
  scenarios: [abilities, description, do, map, next, override, players, renamed_from, scripted_seats,
    scripted_seats.name, scripted_seats.plural, start, teams, teams.name, teams.seats, text, title]
  sheets: [back, columns, encoding, file, header, id, ignore, kind, layout, override, sheet]
  slips: [hint, if, override, whose_in, written_as]
  state: [allow, description, fields, logged, max, min, name, of, override, parts, renamed_from, start,
    type, when, when.if, when.read]
  steps.step: [abort, again, among, as, ask, at, at_least, at_most, by, choices, choices.cost, choices.do,
    choices.id, choices.if, choices.prefer, choices.text, choose, claim, cost, count, create, destroy,
    do, else, encounter, end, everyone_chooses, face, facing, for_each, from, gain, if, in, into, lay,
    let, lose, mark, may, modify, move, offer, optional, order, pass, phase, place, prefer, read, repeat,
    return, reveal, run, say, says, set, share, shuffle, stop_at, text, then, to, together, toward, travel,
    turns, unmark, until, up_to, while, win, with]
  terms: [ask, by, description, is, override, pick, prefer, says, takes, text]
  terrain: [allow, blocks, color, cost, name, override, tags]
  tests.line: [asked, at, by, can_pick, can_take, cannot_pick, cannot_take, do, ending, expect, from,
    hidden, let, logged, not_logged, offered, pick, seen, share, take, until, winners, with]
  tests: [description, dice, given, like, players, rules, scenario, seed, start, then]
  types: [description, fields, kept, logged, max, min, of, override, parts, start, takes, type]
  zones: [description, for_bids, for_each, holds, in_play, name, override, seen_by, style]
bundled:
  packs: [common, drovers-road, ember-drift, ember-drift-satellites, empty-throne, epic-card-game, fair-weather,
    hedgerow, heydenwall, lantern-market, long-ebb, mere-and-marsh, night-freight, notice-to-quit, rookfell,
    tainted-grail, tiny-epic-galaxies, tiny-epic-galaxies-satellites, tiny-epic-tactics]
common:
  zones: [deck, discard, hand]
  state: [active_player, first_player, round]
  effects: [deal, deal.cards, deal.pile, deal_and_keep_one, deal_and_keep_one.cards, deal_and_keep_one.pile,
    discard, discard.cards, discard_card, discard_card.card, draw, draw.cards, draw_card, pick_first_player,
    play_round, roll, roll.dice, roll.sides, run_out_of_cards, take_turns, turn]
  terms: [discard_pile, draw_pile, is_your_turn, next_player, others]
epic-card-game:
  types: [window]
  kinds: [aligned, aligned.alignment, champion, champion.alignment, champion.cost, champion.defense, champion.deploying,
    champion.keywords, champion.offense, champion.position, champion.resistance, champion.taken_from,
    champion.wounds, event, event.alignment, event.cost, event.effect, playable, playable.alignment, playable.cost,
    player, player.gold, player.health, token, token.alignment, token.cost, token.defense, token.deploying,
    token.keywords, token.offense, token.position, token.resistance, token.taken_from, token.wounds]
  zones: [being_played, in_play, undealt]
  state: [attackers, blockers, breaking_champions]
  effects: [announce, announce.card, attack, attack.champion, banish, banish.cards, banish_card, banish_card.card,
    battle, battle.group, block, block.champion, boost, boost.champion, boost.defense, boost.offense,
    break, break.champion, break_through, clash, damage, damage.amount, damage.from, damage.to, declare_blocks,
    divide_damage, divide_damage.champion, divide_damage.foes, end_turn, enter_play, enter_play.champion,
    expend, expend.champion, fall, gain_health, gain_health.amount, grant, grant.keywords, grant.to, leave_play,
    leave_play.champion, leave_play.to, lose_health, lose_health.amount, main_phase, make_plays, make_plays.window,
    mulligan, pay_gold, pay_gold.amount, pay_health, pay_health.amount, play, play.card, play_game, prepare,
    prepare.champion, recall, recall.card, recycle, return_to_hand, return_to_hand.champion, revive, revive.champion,
    run_out_of_cards, set_up, show_loyalty, show_loyalty.champion, stand_down, stand_down.champion, start_turn,
    strike_defender, summon, summon.count, summon.token, take_control, take_control.champion, trade_plays,
    trade_plays.window, turn]
  terms: [a_champion, a_discarded_card, a_fallen_champion, a_friendly_champion, a_spent_event, a_target,
    able_attackers, able_blockers, an_enemy_champion, attacker_plays_in_battle, breakers, can_be_banished,
    card_set, cards_for_loyalty, cards_to_recycle, champions, damage_to_spare, deck_size, defender, divider_of_blockers_damage,
    doomed, enemy_champions, enemy_discards, gold_each_turn, hand_size, has_deployed, home_of, is_in_play,
    loyal_cards, opponent, other_champions, position_after_blocking, positions_that_fight, prospects_of,
    starting_health, targetable, unbanishable_can_pay, your_champions, your_other_champions, your_tokens]
  moments: [ally, another_breaks, loyalty, this_attacks, this_blocks, this_breaks, this_hits, tribute,
    you_play_an_event, your_turn_starts]
  layouts: [alignment_colors, back, champion, event, playable, reference, token]
heydenwall:
  types: [compass_point]
  kinds: [army, army.enemy, army.has_general, army.home, army.leader, army.livery, army.strategy, band,
    band.army, band.ground, band.heading, figure, figure.army, figure.band, figure.base_size, figure.bonus,
    figure.has_acted, figure.health, figure.hit_points, figure.is_released, figure.mark, figure.order,
    figure.reach, figure.runs, high, high.army, high.band, high.base_size, high.bonus, high.has_acted,
    high.health, high.hit_points, high.is_released, high.mark, high.order, high.reach, high.runs, low,
    low.army, low.band, low.base_size, low.bonus, low.has_acted, low.health, low.hit_points, low.is_released,
    low.mark, low.order, low.reach, low.runs, order, order.aim, order.conduct, order.is_strategy, player,
    player.army, player.role]
  zones: [armies, fallen, fled, order_book, ranks]
  state: [longest_reach, master, ready_in_a_row, round]
  effects: [attack, attack.attacker, attack.defender, back_away, back_away.figure, battle_round, close_with,
    close_with.figure, close_with.foe, close_with.pace, deploy, do_deeds, end_order, end_order.figure,
    fight_battle, fight_on, fight_on.among, fight_on.figure, follow_order, follow_order.figure, forget_rulings,
    give_orders, leave_table, leave_table.figure, leave_table.to, line_up, line_up.centre, line_up.file,
    make_rulings, muster, muster.area, muster.bands, muster.facing, nominate_general, nominate_general.side,
    offer_to_rearrange, pass_order, pass_order.given, pass_order.to, pick_figures, play_game, roll_to_fight,
    roll_to_fight.figure, roll_to_fight.help, run_at, run_at.figure, run_at.foe, run_away, run_away.figure,
    run_to, run_to.figure, run_to.spot, set_up, share_command, share_command.side, share_command.staff,
    stand_facing, stand_facing.figure, stand_facing.foe, state_strategies, take_seats, walk_at, walk_at.figure,
    walk_at.foe, walk_to, walk_to.figure, walk_to.spot, wound, wound.amount, wound.figure]
  terms: [back_of, backers, backers_help_a_defender, backing, bearing, can_strike, deployment_spacing,
    die_sides, figure_spacing, figures, flank_of, foe_ahead, foes, friends, front_arc, halting_distance,
    home_edge, is_waiting_for, last_round, leaders, long_reach, most_backing, opponents, orders_a_round,
    orders_left, people, pinned, running_pace, runs_that_tire, sees, short_reach, shoulders_of, staff_of,
    tired_penalty, unseen_blows_are_parried, walking_pace, your_figures]
  layouts: [army, band, order, reference, slate, slate_back, standee]
tainted-grail:
  types: [action, approach, attribute, belonging, bonus, combat_key, combat_keys, combat_multiplier, cost,
    diplomacy_key, diplomacy_keys, diplomacy_multiplier, direction, group, key, keyword, outcome, positive,
    resource, supply, trouble]
  kinds: [affliction, affliction.countdown, affliction.lines, affliction.time_up, affliction.trouble,
    chapter, chapter.countdown, chapter.difficulties, chapter.events, chapter.first_encounters, chapter.introduction,
    chapter.number, chapter.setup, chapter.solo_difficulties, chapter.start, chapter.time_up, character,
    character.action, character.attributes, character.countdown, character.epithet, character.flaw, character.letter,
    character.number, character.resources, character.time_tokens, character.time_up, character.tray, combat,
    combat.attacks, combat.countdown, combat.keys, combat.markers, combat.multiplier, combat.opportunity,
    combat.time_up, combat.traits, combat.value, combat_card, combat_card.advanced, combat_card.bonuses,
    combat_card.character, combat_card.charges, combat_card.connections, combat_card.delay, combat_card.delayed,
    combat_card.keys, combat_card.multiplier, combat_card.on_attack, combat_card.on_play, combat_card.stays_visible,
    combat_card.time_tokens, combat_card.tray, diplomacy, diplomacy.approach_taken, diplomacy.approaches,
    diplomacy.avoid, diplomacy.avoided, diplomacy.countdown, diplomacy.keys, diplomacy.marker, diplomacy.multiplier,
    diplomacy.slots_above, diplomacy.slots_below, diplomacy.stage_number, diplomacy.stages, diplomacy.time_up,
    diplomacy_card, diplomacy_card.advanced, diplomacy_card.bonuses, diplomacy_card.character, diplomacy_card.charges,
    diplomacy_card.connections, diplomacy_card.delay, diplomacy_card.delayed, diplomacy_card.keys, diplomacy_card.multiplier,
    diplomacy_card.on_attack, diplomacy_card.on_play, diplomacy_card.stays_visible, diplomacy_card.time_tokens,
    diplomacy_card.tray, encounter, encounter.countdown, encounter.time_up, event, event.all_day, event.countdown,
    event.days, event.effect, event.random, event.time_up, guardian, guardian.attacks, guardian.countdown,
    guardian.days, guardian.keys, guardian.location, guardian.markers, guardian.multiplier, guardian.opportunity,
    guardian.time_up, guardian.traits, guardian.value, happening, happening.countdown, happening.effect,
    happening.time_up, item, item.action, item.carried_by, item.charges, item.countdown, item.craftable,
    item.days, item.equipped, item.keywords, item.reserved, item.set_aside, item.time_tokens, item.time_up,
    line_card, line_card.advanced, line_card.character, line_card.charges, line_card.connections, line_card.delay,
    line_card.delayed, line_card.on_attack, line_card.on_play, line_card.stays_visible, line_card.time_tokens,
    line_card.tray, location, location.action, location.arrival, location.countdown, location.current,
    location.dial, location.dream, location.entered_on, location.explored_on, location.lit, location.menhir,
    location.nightmare, location.settlement, location.time_tokens, location.time_up, player, player.aggression,
    player.cards_played, player.caution, player.character, player.courage, player.empathy, player.energy,
    player.experience, player.fasting, player.food, player.health, player.location, player.magic, player.out_of_cards,
    player.owing, player.passed, player.practicality, player.reputation, player.spare_bolt, player.spirituality,
    player.terror, player.tray, player.troubles, player.wealth, quest, quest.all_day, quest.completed,
    quest.countdown, quest.days, quest.dial, quest.done_when, quest.effect, quest.goal, quest.random,
    quest.time_up, reference, reference.countdown, reference.lines, reference.time_up, secret, secret.action,
    secret.charges, secret.countdown, secret.days, secret.keywords, secret.number, secret.personal, secret.set_aside,
    secret.time_tokens, secret.time_up, shape, shape.action, shape.approach, shape.attribute, shape.combat_keys,
    shape.combat_multiplier, shape.cost, shape.diplomacy_keys, shape.diplomacy_multiplier, shape.direction,
    shape.key, shape.keyword, shape.resource, skill, skill.action, skill.attribute, skill.charges, skill.countdown,
    skill.other_side, skill.time_tokens, skill.time_up, timed, timed.countdown, timed.time_up, tray, tray.color,
    tray.countdown, tray.energy, tray.health, tray.red_zone, tray.terror, tray.time_up, usable, usable.action,
    usable.countdown, usable.time_tokens, usable.time_up]
  zones: [afflictions, combat_deck, combat_pool, diplomacy_deck, diplomacy_pool, encounter_pile, event_deck,
    fallen, guardians, item_deck, items, left_behind, line, quests, random_events, revealed, secrets,
    sheet, skills, spare_cards, todays_events]
  state: [active_character, any_tray, chapter, damage_coming, damage_prevented, day, enemy, enemy_came_from,
    mode, open_keys, party, sharing_by_hand, unrested, waiting, yet_to_act]
  effects: [activation, add_event, add_event.card, add_markers, add_markers.amount, add_random_events,
    add_random_events.amount, add_time_tokens, add_time_tokens.to, add_time_tokens.tokens, advance, announce_troubles,
    award, award.card, beg_for_mercy, begin_again, begin_campaign, begin_campaign.start, begin_quest,
    begin_quest.card, brace, build_encounter_decks, check_for_victory, choose_approach, choose_character,
    choose_options, clear_the_line, close_chapter, collect, collect.amount, collect.chiefly, collect.what,
    complete_quest, complete_quest.card, contest, count_days, count_down, count_down.card, damage, damage.amount,
    dawn, daytime, die, discard, discard.cards, draw_craftable, draw_items, draw_items.amount, draw_opening_hand,
    dream, drop_quest, drop_quest.card, eat, encounter_turn, end_the_day, enter_the_world, enter_the_world.place,
    equip, escape, explore, explore.place, face_guardians, face_guardians.place, fight, fight.card, force_escapes,
    forfeit, forfeit.energy, forfeit.experience, forfeit.food, forfeit.health, forfeit.magic, forfeit.reputation,
    forfeit.wealth, gain_bolt, gain_charges, gain_charges.amount, gain_item, gain_item.card, gain_secret,
    gain_secret.card, gather_cards, gather_cards.cards, gather_cards.deck, gather_cards.pool, go_hungry,
    go_to, go_to.place, hand_out, hand_out.amount, hand_out.what, hand_out_afflictions, hear_the_answer,
    introduce, introduce.card, join_battle, land_the_blow, lay_out, lay_out.place, learn_card, learn_card.deck,
    learn_card.pool, leave_estate, light_menhir, light_menhir.place, lose_item, lose_item.card, lose_items,
    lose_items.amount, lose_location, lose_location.place, lose_secret, lose_secret.card, lower_affinity,
    lower_affinity.slots, meet, meet.cards, move_affinity, move_affinity.slots, move_guardians, next_action,
    next_stage, night, nightfall, open_chapter, open_chapter.card, opportunity_attack, parley, parley.card,
    pass_time, pay, pay.energy, pay.experience, pay.food, pay.health, pay.magic, pay.reputation, pay.wealth,
    pay_each, pay_each.energy, pay_each.experience, pay_each.food, pay_each.health, pay_each.magic, pay_each.reputation,
    pay_each.wealth, pay_price, pay_price.chiefly, pay_price.price, pay_price.times, place_guardian, place_guardian.at,
    place_guardian.guardian, plan_supper, play, play.card, play.with_magic, play_cards, play_chapter,
    play_chapter.card, play_day, prepare, prepare_the_world, prepare_the_world.start, prevent_damage,
    prevent_damage.amount, put_dial, put_dial.card, put_dial.days, put_out_menhir, put_out_menhir.place,
    raise_affinity, raise_affinity.slots, read_letter, receive, receive.energy, receive.experience, receive.food,
    receive.health, receive.magic, receive.reputation, receive.wealth, refresh_hand, regain_energy, remove_dial,
    remove_dial.card, remove_guardian, remove_guardian.guardian, remove_last_card, remove_markers, remove_markers.amount,
    replace_location, replace_location.place, resolve_event, resolve_event.card, rest, reveal_around,
    reveal_around.place, reveal_event, risk_death, roam, roam.guardian, run_out_of_cards, run_out_of_time,
    run_out_of_time.card, spend_action, spend_charges, spend_charges.amount, spread_the_wyrdness, start_the_line,
    start_the_line.card, suffer, suffer.blow, suffer_the_wyrdness, suffer_the_wyrdness.who, sup_and_sleep,
    take, take.card, take_character, take_character.card, take_off_the_line, take_off_the_line.card, take_stock,
    take_tray, thin_deck, thin_deck.deck, trade, trade_blows, travel, travel.place, turn_dial, turn_dial.at,
    turn_dial.days, turn_dials, use, use.card, use.chiefly, use_up, use_up.card, walk, walk.place, walk_away,
    win_combat, win_combat.card, win_diplomacy, win_diplomacy.card, witness, witness.card]
  terms: [a_member, affinity, any_member, anyone_has, approach, armed_with, at, attributes, beaten, best,
    can_afford, can_light, can_spare, can_trade, can_use, card_price, cards_against_fast, cards_seen,
    clashing_with, clinched, company_of, connected, days_left, days_since, deadly_roll, delay_serves_the_owner,
    different_cards, direction_die, dying, each_member, eating, effort, energy_when_exhausted, equippable,
    escape_costs_the_dying, escape_energy, every_member, everyone, exhausted, exhausted_at, fighting,
    free_skills, free_trays, full_dial, gear_of, gloom, goods_of, hand_limit, has, has_nightmare, has_room_for,
    headway, health_after_mercy, held_by, here, highest_price, in_party, in_range, insane, insanity_surcharge,
    joins, key_of, keyed_from, keys_within_reach, leader, light_is_failing, may_act_again_at_a_menhir,
    may_follow, may_play_from_hand, meant_by, menhir_lit, menhir_range, mercy_allowed, mercy_when_solo,
    nearest_to, next_encounter, on_map, on_quest, opening_hand, pair_of, panicking, party_size, peril_of,
    persuaded, playing_blind, points_before_skills, pool, pooled, price_of, price_per_point, progress,
    resources, road, roaming, smallest_deck, solo, spare_magic, stage, stages, steps_to_a_menhir, still_hoping,
    survivors, those_at, time_presses, total, tradeable, traders, uncovered, unused_characters, urge_to_explore,
    urge_to_play, urge_to_travel, urge_to_use, versions, welfare_of, won_if_you_stop, worst, wyrd_harm,
    yield_of]
  moments: [combat_starts, day_breaks, diplomacy_starts, enemy_attacks, night_falls, opponent_responds,
    party_explores, party_travels, you_eat, you_explore, you_travel, you_win_a_combat, you_win_a_diplomacy,
    your_activation, your_combat_activation, your_diplomacy_activation]
  layouts: [affliction, chapter, chapter_back, character, character_back, combat, combat_card, combat_card_back,
    deck_back, diplomacy, diplomacy_card, diplomacy_card_back, encounter, encounter_back, event, event_back,
    happening, item, item_back, keyed, location, location_back, night, pictured, quest, reference, save_sheet,
    secret, secret_back, skill, skill_back, tray, vellum]
tiny-epic-galaxies:
  types: [face]
  kinds: [die, die.face, mat, mat.cap, mat.dice, mat.points, mat.ships, mission, mission.goal, mission.points,
    planet, planet.needs, planet.points, planet.power, planet.price, planet.resource, planet.symbol, planet.track,
    player, player.culture, player.energy, player.fleet, player.level, player.mat, player.points, player.rogue,
    rogue, rogue.actions, rogue.cap, rogue.dice, rogue.difficulty, rogue.points, rogue.ships, ship, ship.orbiting,
    ship.progress, ship.site, world, world.points, world.symbol, world.track]
  zones: [colonies, hand, home, mission_deck, orbit, planet_deck, planet_row, rogue_galaxy, surface]
  state: [conversions, dice, ending, flying, free_rerolls]
  effects: [activate, activate.face, advance, advance.ship, advance.steps, advance_all, advance_all.route,
    advance_by, advance_by.symbol, build_ships, build_ships.size, check_rogue_energy, clear_from_row,
    clear_from_row.planet, collect, collect.amount, collect.resource, colonise, colonise.planet, consider_following,
    consider_following.face, deal_missions, drain, drain.amount, drain.from, drain.resource, enter_orbit,
    enter_orbit.ship, enter_orbit.world, finish_game, found_empire, grant, grant.amount, grant.resource,
    grant.to, grant_rerolls, grant_rerolls.amount, land, land.planet, land.ship, launch, lay_out_row,
    move_a_ship, offer_to_follow, offer_to_follow.face, play_game, play_solo, play_solo.rogue, produce,
    produce.resource, push_back, push_back.ship, push_back.steps, replace, replace.planet, rogue_action,
    rogue_action.face, rogue_die, rogue_turn, roll_dice, roll_dice.amount, roll_extra, roll_extra.amount,
    score, score.amount, score_the_end, send_home, send_home.ship, set_up, set_up_solo, set_up_solo.rogue,
    steal, steal.amount, steal.from, steal.resource, take_action, take_action.face, throw_die, trigger_end,
    turn, upgrade, use_dice, use_power, use_power.planet, win_race, win_race.world]
  terms: [a_friendly_ship, a_friendly_ship_away, a_friendly_ship_on, a_rival, a_rival_ship, an_empty_planet,
    appeal, can_upgrade, can_use, can_use_power, conversions_a_turn, dice_given_up, die_faces, extra_turn_dice,
    follow_cost, free_rerolls_a_turn, has_colonies_of, has_colonies_won_by, idle_colony_die_can_be_followed,
    income, is_worth_following, its_best_ship, last_level, longest_row, missions_seen, next_orbit, open_worlds,
    points_to_end, prospects_of, reroll_cost, reroll_price, rival_landers, rival_orbiters, rivals, rogue_can_use,
    rogue_ships, ships_an_orbit, ships_away, spare_planets, starting_culture, starting_energy, state_of_play,
    the_player, the_players_best_ship, the_rogue, turned_die_can_be_followed, upgrade_cost, usable_faces,
    worth, your_orbiters]
  layouts: [mat, mat_back, mission, mission_back, planet, planet_back, reference, rogue, rogue_back, space,
    space_back, world]
tiny-epic-galaxies-satellites:
  kinds: [satellite, satellite.level, super_weapon, super_weapon.needs, super_weapon.points, super_weapon.power,
    super_weapon.symbol, super_weapon.track]
  zones: [satellite_stock, satellites, satellites_won, weapon, weapon_deck, wrecks]
  effects: [destroy_weapon, destroy_weapon.target, launch_satellite, launch_satellite.satellite, turn_up_weapon]
  terms: [energy_a_satellite, open_worlds, points_a_satellite]
  layouts: [satellite, super_weapon, super_weapon_back]
tiny-epic-tactics:
  types: [direction, face, start_corner, terrain_word, unit_deed, weapon]
  kinds: [beast, beast.ammo, beast.deeds, beast.entry_ground, beast.entry_round, beast.health, beast.keywords,
    beast.mana, beast.max_health, beast.melee, beast.missile, beast.movement, beast.spell, beast.spell_effect,
    beast.talent, beast.villages, beast.weakened, control_flag, control_flag.ground, control_flag.progress,
    control_flag.track, control_flag.trigger, control_flag.triggered, fighter, fighter.ammo, fighter.deeds,
    fighter.entry_ground, fighter.entry_round, fighter.health, fighter.keywords, fighter.mana, fighter.max_health,
    fighter.melee, fighter.missile, fighter.movement, fighter.spell, fighter.spell_effect, fighter.talent,
    fighter.villages, fighter.weakened, player, player.start_ground, player.team, rogue, rogue.ammo, rogue.deeds,
    rogue.entry_ground, rogue.entry_round, rogue.health, rogue.keywords, rogue.mana, rogue.max_health,
    rogue.melee, rogue.missile, rogue.movement, rogue.spell, rogue.spell_effect, rogue.talent, rogue.villages,
    rogue.weakened, scenario_goal, scenario_goal.counted_in, scenario_goal.is_lost, scenario_goal.is_met,
    scenario_goal.needed, scenario_goal.prospects, scenario_goal.site, scenario_goal.subjects, scenario_goal.tally,
    tactic, tactic.symbol, unit, unit.ammo, unit.deeds, unit.entry_ground, unit.entry_round, unit.health,
    unit.keywords, unit.mana, unit.max_health, unit.melee, unit.missile, unit.movement, unit.spell, unit.spell_effect,
    unit.talent, unit.villages, unit.weakened, wizard, wizard.ammo, wizard.deeds, wizard.entry_ground,
    wizard.entry_round, wizard.health, wizard.keywords, wizard.mana, wizard.max_health, wizard.melee,
    wizard.missile, wizard.movement, wizard.spell, wizard.spell_effect, wizard.talent, wizard.villages,
    wizard.weakened]
  zones: [captives, fallen, flags, open_flags, party, scenario_goals, tactic_deck, tactic_discards, units_to_come]
  state: [actions_left, ending, extra_damage, free_corners, harmless_caster, last_round_for_goals, last_turns,
    power_rolled, primary_target, provoked, scenario_units]
  effects: [add_damage, add_damage.amount, advance, advance.points, advance.unit, advance_flag, advance_flag.flag,
    allow_counter, allow_counter.against, allow_counter.unit, ballista_attack, ballista_attack.attacker,
    ballista_attack.target, blast_area, blast_area.amount, blast_area.around, blast_area.per_power, bring_in_enemies,
    bring_in_subjects, bring_in_subjects.goal, capture, capture.loser, capture.unit, cast, cast.caster,
    cast.target, check_control, check_for_end, counter, counter.against, counter.unit, cure, cure.unit,
    damage, damage.amount, damage.to, deal_tactics, draw, draw.cards, draw_card, draw_tactic, end_after_round,
    end_after_round.number, end_if_goals_settled, end_turn, enlist_named_unit, enlist_named_unit.unit,
    enlist_named_unit.zone, enter, enter.space, enter.unit, fill_corner, fill_corner.corner, fill_corner.group,
    finish_game, gain_action, gain_action.actions, give_goal_to_side, give_goal_to_side.goal, give_goal_to_side.needed,
    give_goal_to_side.side, give_goal_to_side.site, give_goal_to_side.subjects, goal_met, goal_met.victors,
    heal, heal.amount, heal.per_power, heal.unit, hit, hit.amount, hit.attacker, hit.target, hit.weapon,
    knock_back, knock_back.from, knock_back.spaces, knock_back.unit, last_side_left, last_side_left.victors,
    look_for_end, march, march.points, march.unit, melee_attack, melee_attack.attacker, melee_attack.target,
    missile_attack, missile_attack.attacker, missile_attack.target, place_for_goals, place_party, play_game,
    play_tactic, play_tactic.tactic, prevent_damage, prevent_damage.amount, push, push.spaces, push.toward,
    push.unit, push_on, push_on.unit, raise_party, recruit, recruit.candidates, refill, refill.unit, require_on_map,
    require_on_map.ground, rest_idle_units, roll_for, roll_for.dice, roll_for.face, send_enemies, send_enemies.at,
    send_enemies.round, send_enemies.units, set_back, set_back.flag, set_out_flags, set_up, set_up_for_goals,
    shove, shove.per_power, shove.spaces, shove.unit, single_out, single_out.target, spend_action, spend_action.deed,
    spend_action.unit, start_party_at, start_party_at.ground, start_party_at.side, start_party_at.units,
    start_turn, strike, strike.amount, strike.from, strike.per_power, strike.to, swap, swap.other, swap.unit,
    take_actions, time_up, time_up.victors, trigger_end, turn, visit_village, visit_village.unit, weaken,
    weaken.unit, win_by_defeating, win_by_defeating.side, win_by_defeating.units, win_by_escorting, win_by_escorting.side,
    win_by_escorting.to, win_by_escorting.unit, win_by_holding, win_by_holding.ground, win_by_holding.side,
    win_by_holding.turns, win_by_meeting, win_by_meeting.goal, win_by_meeting.side, win_by_reaching, win_by_reaching.ground,
    win_by_reaching.side, win_by_reaching.units, win_by_surviving, win_by_surviving.rounds, win_by_surviving.side]
  terms: [a_weakened_ally, actions_a_turn, actions_a_unit, actions_this_turn, allies, allies_at_flags,
    allies_next_to, an_ally, an_enemy, an_enemy_within, another_ally, ballista_damage, ballista_range,
    blows_dealt, can_cast, can_cast_back, can_go_on_from, can_melee, can_move, can_pass, can_push_on,
    can_shoot, casting_deed, climbing_cost, collision_damage, corner_trouble, could_attack_from, destinations,
    die_faces, discard_pile, draw_pile, enemies, enemies_in, enemies_next_to, exposure, exposure_to, first_of_each_team,
    forces_in_team_of, free_spaces_at, goals_in_team_of, ground_affects, ground_sought_by, hand_limit,
    has_cast_this_turn, has_majority, has_mana, heading, height_bonus, in_range, is_above, is_against_the_script,
    is_flanked, is_in_need, is_in_range_from, is_in_the_game, is_played_for_goals, is_played_for_points,
    is_ready, is_the_scripted_enemy, is_triggered, is_weakened, is_well_placed, is_wounded, most_spell_dice,
    near_village, opposing_units, opposite, outnumbered, outnumbers_at, players_in_team_of, points, points_a_captive,
    points_a_flag, points_a_survivor, points_a_village, portals_stop_a_push, prey_of, prospects_of, recovery_cost,
    rivals, rounds_for_goals, sides_with_goals, stands_in, stays_behind_guards, step_cost, steps_to_a_flag,
    steps_to_ground, steps_to_its_aim, stops_a_push, strength, tactics_seen, the_last_seat, time_limit_for_goals,
    units, units_in_team_of, village_healing, way_cost, way_to, wish_to_attack, wish_to_cast, wish_to_move,
    wish_to_stand_at, within_reach]
  moments: [enemy_closes_in, rival_advances_a_flag, this_attacks, this_captures, this_hits, this_hits_in_melee,
    this_is_attacked, this_is_damaged, this_is_hit, this_is_hit_in_melee, this_is_shot_at, this_moves,
    you_are_attacked, you_are_hit, you_attack, you_capture, you_hit, you_lose_a_unit, you_move, your_turn,
    your_turn_starts]
  layouts: [control_flag, parchment, reference, tactic, tactic_back, unit, unit_back]
common/auctions:
  zones: [on_sale]
  state: [high_bid, high_bidder]
  effects: [bid, bid.amount, end_auction, end_auction.lot, once_round_auction, once_round_auction.least,
    once_round_auction.lot, open_auction, open_auction.least, open_auction.lot, raise_or_pass, raise_or_pass.least,
    sealed_auction, sealed_auction.least, sealed_auction.lot, start_auction, start_auction.lot, win_auction,
    win_auction.amount, win_auction.lot]
  terms: [bid_limit]
  moments: [you_win_an_auction]
common/coins:
  kinds: [player, player.coins]
common/drafts:
  types: [side]
  effects: [draft, draft.passing, draft_one_card, pass_cards, pass_cards.cards, pass_cards.passing, pass_hands,
    pass_hands.passing]
  terms: [player_beside]
common/majorities:
  types: [tie_rule]
  effects: [score_majority, score_majority.awards, score_majority.cards, score_majority.ties, score_most,
    score_most.awards, score_most.of, score_most.ties]
common/market:
  kinds: [card, card.cost]
  zones: [market]
  effects: [buy_card, buy_card.card, buy_from_market, fill_market]
  terms: [affordable_cards, market_pile, market_size, price]
common/points:
  kinds: [player, player.points]
  effects: [most_points_wins]
  moments: [game_ends]
common/sets:
  kinds: [card, card.set_scores]
  effects: [score_sets, score_sets.cards]
  terms: [set_value, sets_value]
common/stock:
  zones: [kept, stock]
  effects: [keep_card, keep_card.card, shuffle_into_stock, shuffle_into_stock.cards]
common/teams:
  terms: [opponents, partner, partners, your_team]
common/tricks:
  types: [suit]
  kinds: [player, player.tricks, playing_card, playing_card.rank, playing_card.suit]
  zones: [taken, trick]
  state: [leader, trumps]
  effects: [deal_hands, deal_hands.cards, follow, play_to_trick, play_to_trick.card, play_trick, play_tricks,
    turn_up_trumps, win_trick, win_trick.cards]
  terms: [following_cards, led_suit, playable_cards, strength, winning_card]
common/workers:
  kinds: [player, player.idle_workers, player.workers, worker_space, worker_space.effect, worker_space.open_if,
    worker_space.pile, worker_space.piles_up, worker_space.room, worker_space.unlimited, worker_space.visitors]
  zones: [worker_spaces]
  effects: [go_first, place_worker, place_workers, recall_workers, start_round, visit, visit.space]
  terms: [open_spaces, the_pile]
  moments: [round_ends, round_starts, you_visit]
