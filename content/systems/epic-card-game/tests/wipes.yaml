cards:
  guardian:
    like: wolf
    abilities:
      - modify: your_other_champions
        gain: {keywords: [unbreakable, unbanishable]}
  nest:
    like: wolf
    abilities:
      - when: this_breaks
        do:
          - summon: human
  blight:
    like: wolf
    abilities:
      - modify: enemy_champions
        lose: {defense: 2}
  leech:
    like: wolf
    abilities:
      - action: power
        do:
          - modify: enemy_champions
            lose: {defense: 2}
            until: turn
  shrivel:
    like: spark
    count: 0
    effect:
      - boost: {champion: enemy_champions, defense: -2}
      - gain_health: count(enemy_discards)
  aftershock:
    like: shrivel
    effect:
      - damage: {amount: 2, to: champions}
      - break: champions

tests:
  a_guard_between_giants:
    like: table
    given:
      - create: [giant, guardian, giant]
        in: rival.in_play
  a_wipe_spares_all_that_were_unbreakable:
    rules: [card.together]
    like: a_guard_between_giants
    given:
      - create: doom
        in: me.hand
    then:
      - pick: doom
      - expect: rival.in_play.offense == [6, 6]
  a_wipe_spares_all_that_were_unbanishable:
    rules: [unbanishable]
    like: a_guard_between_giants
    given:
      - create: purge
        in: me.hand
    then:
      - pick: purge
      - expect: rival.in_play.offense == [6, 6]
  a_champion_sees_all_that_break_with_it:
    rules: [card.together]
    like: table
    given:
      - create: [giant, watcher, giant]
        in: rival.in_play
      - create: doom
        in: me.hand
    then:
      - pick: doom
      - expect: rival.health == 32

  a_wounded_giant:
    like: table
    given:
      - create: giant
        in: rival.in_play
        as: victim
      - set: {victim.wounds: 4}
  lowered_defense_breaks_it_before_the_card_goes_on:
    rules: [card.lowered]
    like: a_wounded_giant
    given:
      - create: shrivel
        in: me.hand
    then:
      - pick: shrivel
      - expect: [victim in rival.discard, me.health == 31]
  so_does_a_champion_that_lowers_it:
    rules: [card.lowered]
    like: a_wounded_giant
    given:
      - create: blight
        in: me.hand
    then:
      - pick: blight
      - expect: victim in rival.discard
  so_does_a_power_that_lowers_it:
    rules: [card.lowered]
    like: a_wounded_giant
    given:
      - create: leech
        in: me.in_play
    then:
      - pick: leech
      - expect: victim in rival.discard

  a_nest_under_two_blows:
    like: table
    given:
      - create: nest
        in: rival.in_play
      - create: aftershock
        in: me.hand
  a_trigger_does_not_wait_for_the_event:
    rules: [card.trigger]
    like: a_nest_under_two_blows
    then:
      - pick: aftershock
      - logged: summons a Human token
      - expect: not any(rival.in_play)
  a_stolen_champions_trigger_is_its_controllers:
    rules: [card.trigger]
    like: table
    given:
      - create: nest
        in: rival.in_play
      - create: [charm, doom]
        in: me.hand
    then:
      - pick: charm
      - pick: doom
      - expect: [count(me.in_play) == 1, not any(rival.in_play)]
