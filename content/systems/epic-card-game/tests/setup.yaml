tests:
  the_deal:
    rules: [setup.deal]
    dice: [1]
    then:
      - expect: count(card_set) == 120
      - expect: all(players, count(hand) == 5 and count(deck) == 25 and health == 30)
      - expect: count(undealt) == 60
      - hidden: rival.hand + me.deck
        from: 1

  the_set_is_shuffled:
    rules: [setup.deal]
    then:
      - expect: any(undealt, not (it is squire)) and any(players.deck, not (it is squire))
      - expect: any(players.deck, it is squire) and any(undealt, it is squire)

  a_small_set_is_shared_out_evenly:
    rules: [setup.deal]
    given:
      - destroy: first(card_set, 100)
    then:
      - expect: all(players, count(hand + deck) == 10)

  chance_picks_who_goes_first:
    rules: [setup.deal]
    dice: [2]
    then:
      - expect: first_player == rival
      - asked: 2

  a_mulligan_costs_a_health_a_card:
    rules: [setup.mulligan]
    dice: [1]
    then:
      - let: {one: "me.hand[1]", two: "me.hand[2]"}
      - pick: [one, two]
        by: 1
      - expect: me.health == 28 and count(me.hand) == 5
      - expect: one in first(me.deck, 2) and two in first(me.deck, 2)
      - pick: []
        by: 2
      - expect: rival.health == 30
      - can_take: play_card
        by: 1

  only_the_first_turn_has_no_draw:
    rules: [setup.no-draw, turn.start]
    like: table
    then:
      - expect: count(me.hand) == 1
      - take: pass
      - expect: count(rival.hand) == 2
      - take: pass
      - expect: count(me.hand) == 2

  damage_to_no_health_loses:
    rules: [win.health]
    like: table
    given:
      - create: blast
        in: me.hand
      - set: {rival.health: 8}
    then:
      - take: play_card
        with: blast
      - pick: rival
      - winners: [1]

  losing_the_last_health_loses:
    rules: [win.health]
    given:
      - lose_health: 30
    start: []
    then:
      - winners: [2]

  nobody_wins_if_both_fall:
    rules: [win.health]
    like: table
    given:
      - create: quake
        in: me.hand
      - set: {players.health: 4}
    then:
      - take: play_card
        with: quake
      - ending: neutral

  drawing_from_an_empty_deck_wins:
    rules: [win.deck]
    like: table
    given:
      - move: rival.deck
        to: rival.discard
    then:
      - ending: none
      - take: pass
      - winners: [2]
