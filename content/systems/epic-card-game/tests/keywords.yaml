tests:
  tribute_on_entering_play:
    rules: [tribute]
    like: table
    given:
      - create: herald
        in: me.hand
      - create: herald
        in: me.discard
      - create: raise
        in: me.hand
    then:
      - take: play_card
        with: herald
      - expect: me.health == 33
      - take: play_card
        with: raise
      - expect: me.health == 36

  loyalty_reveals_two_cards:
    rules: [loyalty]
    like: table
    given:
      - create: zealot
        in: me.hand
      - create: doom
        in: me.hand
        as: one
      - create: prayer
        in: me.hand
        as: two
    then:
      - take: play_card
        with: zealot
      - take: yes
      - expect: me.health == 34
      - seen: [one, two]
        by: 2

  loyalty_needs_two_of_its_alignment:
    rules: [loyalty]
    like: table
    given:
      - create: zealot
        in: me.hand
      - create: doom
        in: me.hand
      - create: giant
        in: me.hand
    then:
      - take: play_card
        with: zealot
      - can_take: play_card
      - expect: me.health == 30

  loyalty_may_be_declined:
    rules: [loyalty]
    like: table
    given:
      - create: zealot
        in: me.hand
      - create: doom
        in: me.hand
        as: one
      - create: prayer
        in: me.hand
    then:
      - take: play_card
        with: zealot
      - take: no
      - expect: me.health == 30
      - hidden: one
        from: 2

  an_ambusher_arrives_in_time_to_block:
    rules: [ambush]
    like: table
    given:
      - create: flier
        in: me.in_play
        as: prey
      - create: squire
        in: me.in_play
      - create: lurker
        in: rival.hand
    then:
      - take: declare_attack
      - pick: [flier, squire]
      - cannot_take: play_in_response
        with: squire
      - take: play_in_response
        with: lurker
      - pick: [lurker]
      - share: {prey: 3}
      - expect: prey in me.discard and rival.health == 30

  blitz_attacks_or_expends_at_once:
    rules: [blitz]
    like: table
    given:
      - create: raider
        in: me.hand
    then:
      - take: play_card
        with: raider
      - can_take: declare_attack
      - can_pick: raider

  only_airborne_blocks_airborne:
    rules: [airborne]
    like: table
    given:
      - create: flier
        in: me.in_play
      - create: giant
        in: rival.in_play
      - create: flier
        in: rival.in_play
        as: theirs
    then:
      - take: declare_attack
      - offered: [theirs]

  a_mixed_attack_can_be_blocked_from_the_ground:
    rules: [airborne]
    like: table
    given:
      - create: flier
        in: me.in_play
      - create: squire
        in: me.in_play
      - create: giant
        in: rival.in_play
    then:
      - take: declare_attack
      - pick: [flier, squire]
      - offered: [giant]

  unbreakable_takes_damage_and_stays:
    rules: [unbreakable]
    like: table
    given:
      - create: rock
        in: rival.in_play
        as: tough
      - create: storm
        in: me.hand
      - create: doom
        in: me.hand
    then:
      - take: play_card
        with: storm
      - take: play_card
        with: doom
      - expect: tough in rival.in_play and tough.wounds == 4

  an_unbreakable_champion_cannot_pay_by_breaking:
    rules: [unbreakable.cost]
    like: table
    given:
      - create: offering
        in: me.in_play
      - create: harden
        in: me.hand
    then:
      - can_pick: offering
      - take: play_card
        with: harden
      - cannot_pick: offering

  ally_answers_a_gold_card_of_its_alignment:
    rules: [ally]
    like: table
    given:
      - create: summoner
        in: me.in_play
      - create: summoner
        in: me.hand
      - create: prayer
        in: me.hand
    then:
      - take: play_card
        with: prayer
      - expect: not any(your_tokens)
      - take: play_card
        with: summoner
      - expect: count(your_tokens) == 1

  ally_ignores_other_alignments_and_the_opponent:
    rules: [ally]
    like: table
    given:
      - create: summoner
        in: me.in_play
      - create: giant
        in: me.hand
      - create: doom
        in: rival.hand
    then:
      - take: play_card
        with: giant
      - take: pass
      - take: play_in_response
        with: doom
      - expect: not any(champions)

  a_card_broken_by_the_ally_card_missed_it:
    rules: [ally, card.from-discard]
    like: table
    given:
      - create: returner
        in: me.in_play
        as: late
      - create: doom
        in: me.hand
    then:
      - take: play_card
        with: doom
      - expect: late in me.discard

  banished_cards_go_under_the_deck_shuffled:
    rules: [banish]
    like: table
    given:
      - create: giant
        in: rival.in_play
        as: one
      - create: flier
        in: rival.in_play
        as: two
      - create: lurker
        in: rival.in_play
        as: three
      - create: purge
        in: me.hand
    dice: [flier, lurker]
    then:
      - take: play_card
        with: purge
      - expect: first(rival.deck, 3) == [one, three, two]
      - logged: banishes Giant, Flier and Lurker

  unbanishable_stays_in_play:
    rules: [unbanishable]
    like: table
    given:
      - create: fixture
        in: rival.in_play
        as: fixed
      - create: giant
        in: rival.in_play
      - create: purge
        in: me.hand
    then:
      - take: play_card
        with: purge
      - expect: fixed in rival.in_play and count(rival.in_play) == 1

  untargetable_even_by_its_own_player:
    rules: [untargetable]
    like: table
    given:
      - create: ghost
        in: me.in_play
      - create: giant
        in: me.in_play
      - create: flier
        in: me.in_play
      - create: harden
        in: me.hand
    then:
      - take: play_card
        with: harden
      - offered: [giant, flier]

  breakthrough_passes_on_the_excess:
    rules: [breakthrough]
    like: table
    given:
      - create: rammer
        in: me.in_play
      - create: flier
        in: rival.in_play
      - create: lurker
        in: rival.in_play
    then:
      - take: declare_attack
      - pick: [flier, lurker]
      - take: yes
      - expect: rival.health == 28 and not any(rival.in_play)

  other_damage_does_not_help_to_break_through:
    rules: [breakthrough]
    like: table
    given:
      - create: rammer
        in: me.in_play
      - create: lurker
        in: me.in_play
      - create: giant
        in: rival.in_play
      - create: spark
        in: me.hand
    then:
      - take: play_card
        with: spark
      - pick: giant
      - take: declare_attack
      - pick: [rammer, lurker]
      - pick: [giant]
      - take: yes
      - share: {rammer: 6}
      - expect: rival.health == 29

  breakthrough_champions_pool_their_damage:
    rules: [breakthrough]
    like: table
    given:
      - create: rammer
        in: me.in_play
        as: one
      - create: rammer
        in: me.in_play
        as: two
      - create: watcher
        in: rival.in_play
    then:
      - take: declare_attack
      - pick: [one, two]
      - pick: [watcher]
      - take: yes
      - share: {one: 1}
      - expect: rival.health == 25 and not any(rival.in_play)

  recall_for_a_cost:
    rules: [recall]
    like: table
    given:
      - create: echo
        in: me.discard
        as: back
    then:
      - pick: echo
      - expect: back in me.hand and me.gold == 0

  recycle_trades_two_discards_for_a_card:
    rules: [recycle]
    like: table
    given:
      - create: giant
        in: me.discard
        as: one
      - create: flier
        in: me.discard
        as: two
      - create: lurker
        in: me.discard
      - create: salvage
        in: me.hand
    then:
      - take: play_card
        with: salvage
      - take: yes
      - pick: [one, two]
      - expect: count(me.hand) == 2 and one in first(me.deck, 2) and two in first(me.deck, 2)

  recycle_is_optional:
    rules: [recycle]
    like: table
    given:
      - create: giant
        in: me.discard
      - create: flier
        in: me.discard
      - create: salvage
        in: me.hand
    then:
      - take: play_card
        with: salvage
      - take: no
      - expect: count(me.hand) == 1 and count(me.discard) == 3

  recycle_needs_both_cards:
    rules: [recycle]
    like: table
    given:
      - create: giant
        in: me.discard
      - create: salvage
        in: me.hand
    then:
      - take: play_card
        with: salvage
      - can_take: play_card
      - expect: count(me.hand) == 1

  righteous_heals_even_as_it_falls:
    rules: [righteous, card.from-discard]
    like: table
    given:
      - create: paladin
        in: me.in_play
      - create: giant
        in: rival.in_play
    then:
      - take: declare_attack
      - pick: [giant]
      - expect: me.health == 33 and rival.health == 28

  a_token_fights_like_any_champion:
    rules: [token]
    like: table
    given:
      - create: howl
        in: me.hand
    then:
      - take: play_card
        with: howl
      - cannot_take: declare_attack
      - take: [pass, pass, declare_attack]
      - pick: ["me.in_play[1]", "me.in_play[2]"]
      - expect: rival.health == 26

  a_token_that_leaves_play_is_gone:
    rules: [token]
    like: table
    given:
      - create: wolf
        in: rival.in_play
      - create: zombie
        in: rival.in_play
      - create: human
        in: rival.in_play
      - create: dismiss
        in: me.hand
      - create: exile
        in: me.hand
      - create: doom
        in: me.hand
    then:
      - take: play_card
        with: dismiss
      - pick: wolf
      - take: play_card
        with: exile
      - pick: zombie
      - take: play_card
        with: doom
      - expect: not any(rival.in_play + rival.hand + rival.deck + rival.discard, it is token)
