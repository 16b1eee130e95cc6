tests:
  facing_the_boar:
    like: at_home
    start:
      - encounter: boar

  an_encounter_is_drawn_and_goes_under_its_deck:
    rules: [encounter.decks]
    like: two_at_home
    start:
      - meet: blue
      - meet: green
      - meet: green
    then:
      - expect: players.magic == [3, 2] and enemy == rat
      - take: [keep, keep]
      - pick: me
      - take: [escape, escape]
      - expect: first(encounter_pile) == rat and enemy == boar

  a_deck_with_nothing_in_use_gives_its_easiest_card:
    rules: [encounter.decks]
    like: at_home
    start:
      - meet: grey
    then:
      - expect: enemy == hare

  an_equipped_item_works:
    rules: [encounter.items]
    like: facing_the_boar
    given:
      - take: [club, spear]
    then:
      - offered: club
      - take: [pass, keep]
      - expect: pool == 1

  an_item_set_aside_does_not:
    rules: [encounter.items]
    like: facing_the_boar
    given:
      - take: [club, spear]
    then:
      - take: [set_item_aside, keep]
      - expect: pool == 0 and not armed_with(weapon)
      - take: escape
      - expect: armed_with(weapon)

  three_draw_three_each:
    rules: [encounter.hand]
    like: facing_the_boar
    players: 3
    then:
      - take: [keep, keep, keep]
      - expect: all(players, count(hand) == 3)

  four_draw_two_each:
    rules: [encounter.hand]
    like: facing_the_boar
    players: 4
    then:
      - take: [keep, keep, keep, keep]
      - expect: all(players, count(hand) == 2)

  each_redraw_is_a_card_smaller:
    rules: [encounter.redraw]
    like: facing_the_boar
    then:
      - take: redraw
      - expect: count(me.hand) == 2 and count(me.discard) == 3
      - take: redraw
      - cannot_take: redraw
      - expect: count(me.hand) == 1 and count(me.discard) == 5

  members_act_once_each_in_any_order:
    rules: [encounter.activations]
    like: facing_the_boar
    players: 2
    then:
      - take: [keep, keep]
      - pick: mate
      - take: [play_card, pass]
        by: 2
      - take: [play_card, pass]
        by: 1
      - offered: [me, mate]

  a_turn_ends_with_three_cards_and_a_draw:
    rules: [encounter.turn-end]
    like: facing_the_boar
    then:
      - take: [keep, pass]
      - expect: count(me.hand) == 4
      - pick: jab
      - expect: count(me.hand) == 4 and count(me.discard) == 1

  panic_plays_blind_and_skips_the_draw:
    rules: [encounter.panic]
    like: facing_the_boar
    given:
      - set: {me.health: 4, me.terror: 5}
      - stack: [flurry, lunge, parry, feint]
    then:
      - take: keep
      - cannot_take: [play_card, pass]
      - take: play_blind
      - expect: last(line) == feint and count(me.hand) == 4
      - take: play_card
        with: flurry
      - take: pass
      - expect: count(me.hand) == 3
      - can_take: play_blind

  discards_and_lost_markers_come_off_the_deck:
    rules: [encounter.discard, combat.shortfall]
    description: The leech takes 5 markers from a pool of 1. The hand has 2 cards to pay the other 4.
    like: at_home
    start:
      - encounter: leech
    then:
      - take: [keep, play_card, pass]
      - expect: pool == 0 and count(me.discard) == 4 and count(me.hand) == 1

  an_empty_deck_forces_an_escape:
    rules: [encounter.empty-deck]
    like: facing_the_boar
    given:
      - move: top(me.combat_deck, 12)
        to: none
    then:
      - take: [keep, play_card, pass]
      - asked: none
      - expect: me.energy == 5 and me.health == 6

  all_cards_go_back_afterwards:
    rules: [encounter.reset]
    like: facing_the_boar
    given:
      - stack: [parry]
    then:
      - take: [redraw, keep]
      - pick: parry
      - take: escape
      - expect: count(me.combat_deck) == 16 and parry.time_tokens == 0
      - expect: not any(line + me.hand + me.deck + me.discard)
