tests:
  an_event_runs_in_order_then_is_discarded:
    rules: [card.event]
    like: table
    given:
      - create: rethink
        in: me.hand
        as: played
    then:
      - take: play_card
        with: rethink
      - expect: count(me.hand) == 2 and not any(me.discard)
      - pick: [squire]
      - expect: count(me.discard) == 2 and top(me.discard) == played

  a_champion_stays_and_deals_its_offense:
    rules: [card.champion]
    like: table
    given:
      - create: giant
        in: me.hand
        as: played
    then:
      - take: play_card
        with: giant
      - take: pass
      - expect: played in me.in_play
      - take: [pass, declare_attack]
      - expect: rival.health == 24

  damage_adds_up_within_a_turn:
    rules: [card.break]
    like: table
    given:
      - create: flier
        in: rival.in_play
        as: victim
      - create: spark
        in: me.hand
      - create: spark
        in: me.hand
    then:
      - take: play_card
        with: spark
      - pick: victim
      - expect: victim in rival.in_play
      - take: play_card
        with: spark
      - pick: victim
      - expect: victim in rival.discard and victim.wounds == 0

  damage_clears_each_turn:
    rules: [card.break]
    like: table
    given:
      - create: giant
        in: rival.in_play
        as: victim
      - create: storm
        in: me.hand
    then:
      - take: play_card
        with: storm
      - expect: victim.wounds == 4
      - take: pass
      - expect: victim.wounds == 0

  a_champion_breaks_when_its_support_goes:
    rules: [card.break]
    like: table
    given:
      - create: squire
        in: rival.in_play
        as: victim
      - create: captain
        in: rival.in_play
      - create: spark
        in: me.hand
      - create: exile
        in: me.hand
    then:
      - take: play_card
        with: spark
      - pick: victim
      - expect: victim in rival.in_play
      - take: play_card
        with: exile
      - pick: captain
      - expect: victim in rival.discard

  a_boost_lasts_for_the_turn:
    rules: [card.event]
    like: table
    given:
      - create: giant
        in: me.in_play
        as: boosted
      - create: harden
        in: me.hand
    then:
      - take: play_card
        with: harden
      - expect: boosted.offense == 8 and boosted.defense == 7 and unbreakable in boosted.keywords
      - take: pass
      - expect: boosted.offense == 6 and not any(boosted.keywords)

  blocking_flips_and_only_the_prepared_fight:
    rules: [card.positions]
    like: table
    given:
      - create: squire
        in: me.in_play
        as: scout
      - create: flier
        in: me.in_play
      - create: lurker
        in: me.in_play
      - create: giant
        in: rival.in_play
        as: wall
      - create: rammer
        in: rival.in_play
      - create: rock
        in: rival.in_play
        as: tired
      - set: {tired.position: expended}
    then:
      - take: declare_attack
      - pick: [scout]
      - offered: [wall, rammer]
      - pick: [wall]
      - expect: wall.position == flipped
      - take: declare_attack
      - pick: [lurker]
      - offered: [rammer]

  a_new_champion_waits_a_turn:
    rules: [card.deploying]
    like: table
    given:
      - create: healer
        in: me.hand
    then:
      - take: play_card
        with: healer
      - cannot_take: declare_attack
      - cannot_pick: healer
      - take: [pass, pass]
      - can_take: declare_attack
      - can_pick: healer

  a_deploying_champion_may_use_other_powers:
    rules: [card.deploying]
    like: table
    given:
      - create: offering
        in: me.hand
    then:
      - take: play_card
        with: offering
      - pick: offering
      - expect: me.health == 35

  a_power_has_a_cost_and_an_effect:
    rules: [card.power]
    like: table
    given:
      - create: healer
        in: me.in_play
        as: used
    then:
      - pick: healer
      - expect: me.health == 32 and used.position == expended
      - cannot_pick: healer

  triggers_in_battle:
    rules: [card.trigger]
    like: table
    given:
      - create: drummer
        in: me.in_play
      - create: drummer
        in: rival.in_play
    then:
      - expect: me.health == 38 and rival.health == 30
      - take: declare_attack
      - expect: me.health == 39
      - pick: [drummer]
      - expect: me.health == 39 and rival.health == 32

  a_trigger_on_damaging_the_opponent:
    rules: [card.trigger]
    like: table
    given:
      - create: drummer
        in: me.in_play
    then:
      - take: declare_attack
      - expect: me.health == 30 + 8 + 1 + 4

  triggers_on_breaks_and_events:
    rules: [card.trigger]
    like: table
    given:
      - create: watcher
        in: me.in_play
      - create: squire
        in: rival.in_play
      - create: wolf
        in: rival.in_play
      - create: storm
        in: me.hand
    then:
      - take: play_card
        with: storm
      - expect: me.health == 30 + 1 + 1 + 2

  a_deck_mixes_the_four_alignments:
    rules: [card.alignment]
    then:
      - expect: count(unique((players.deck + players.hand).alignment)) == 4
      - expect: all(players, count(unique((deck + hand).alignment)) > 1)

  a_target_is_any_champion_or_player:
    rules: [card.target]
    like: table
    given:
      - create: giant
        in: me.in_play
      - create: flier
        in: rival.in_play
      - create: spark
        in: me.hand
    then:
      - take: play_card
        with: spark
      - offered: [me, rival, giant, flier]

  only_marked_abilities_work_from_the_discard_pile:
    rules: [card.from-discard]
    like: table
    given:
      - create: summoner
        in: me.discard
      - create: healer
        in: me.discard
      - create: returner
        in: me.discard
        as: back
      - create: doom
        in: me.hand
    then:
      - cannot_pick: healer
      - take: play_card
        with: doom
      - expect: not any(me.in_play) and back in me.hand

  keywords_do_not_work_in_the_discard_pile:
    rules: [card.from-discard, unbanishable, untargetable]
    like: table
    given:
      - create: fixture
        in: rival.discard
        as: gone
      - create: ghost
        in: rival.discard
      - create: forget
        in: me.hand
    then:
      - take: play_card
        with: forget
      - offered: [fixture, ghost]
      - pick: fixture
      - expect: first(rival.deck) == gone

  a_stolen_champion_goes_back_to_its_owner:
    rules: [banish]
    like: table
    given:
      - create: giant
        in: rival.in_play
        as: stolen
      - create: charm
        in: me.hand
      - create: exile
        in: me.hand
    then:
      - take: play_card
        with: charm
      - expect: stolen in me.in_play
      - cannot_take: declare_attack
      - take: play_card
        with: exile
      - expect: first(rival.deck) == stolen
