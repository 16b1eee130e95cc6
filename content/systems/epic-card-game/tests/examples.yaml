tests:
  blocked_wolf:
    like: table
    given:
      - create: wolf
        in: me.in_play
      - create: zombie
        in: rival.in_play
        as: big
      - create: human
        in: rival.in_play
        as: one
      - create: human
        in: rival.in_play
        as: two

  the_wolf_breaks_the_zombie:
    rules: [example.wolf]
    like: blocked_wolf
    then:
      - take: declare_attack
      - pick: [big, one, two]
      - share: {big: 2}
      - expect: champions == [one, two]
      - logged: Zombie deals 2 damage to Wolf.
      - logged: Wolf breaks.

  the_wolf_breaks_one_human:
    rules: [example.wolf]
    like: blocked_wolf
    then:
      - take: declare_attack
      - pick: [big, one, two]
      - share: {one: 2}
      - expect: champions == [big, two]

  the_wolf_breaks_both_humans:
    rules: [example.wolf]
    like: blocked_wolf
    then:
      - take: declare_attack
      - pick: [big, one, two]
      - share: {one: 1, two: 1}
      - expect: champions == [big]

  the_wolf_splits_its_damage:
    rules: [example.wolf]
    like: blocked_wolf
    then:
      - take: declare_attack
      - pick: [big, one, two]
      - share: {big: 1, one: 1}
      - expect: champions == [big, two] and big.wounds == 1

  the_ally_token_arrives_after_the_wipe:
    rules: [example.ally-wipe, ally.waits]
    like: table
    given:
      - create: summoner
        in: me.in_play
      - create: giant
        in: rival.in_play
      - create: doom
        in: me.hand
    then:
      - take: play_card
        with: doom
      - expect: count(champions) == 1 and first(me.in_play) is wolf

  only_a_sweep_reaches_the_untargetable:
    rules: [example.untargetable, untargetable]
    like: table
    given:
      - create: ghost
        in: rival.in_play
        as: hidden_one
      - create: blast
        in: me.hand
      - create: storm
        in: me.hand
    then:
      - take: play_card
        with: blast
      - offered: [me, rival]
      - pick: rival
      - take: play_card
        with: storm
      - expect: hidden_one in rival.discard
