tests:
  groups_attack_as_often_as_they_like:
    rules: [battle.attack]
    like: table
    given:
      - create: giant
        in: me.in_play
        as: big
      - create: flier
        in: me.in_play
      - create: lurker
        in: me.in_play
        as: last
    then:
      - take: declare_attack
      - pick: [giant, flier]
      - expect: rival.health == 22 and big.position == expended and last.position == prepared
      - take: declare_attack
      - expect: rival.health == 19
      - cannot_take: declare_attack

  one_blocker_stops_the_whole_attack:
    rules: [battle.block]
    like: table
    given:
      - create: giant
        in: me.in_play
      - create: lurker
        in: me.in_play
      - create: squire
        in: rival.in_play
    then:
      - take: declare_attack
      - pick: [giant, lurker]
      - pick: [squire]
      - share: {giant: 1}
      - expect: rival.health == 30 and not any(rival.in_play)

  an_attack_stays_blocked_when_the_blocker_is_gone:
    rules: [battle.block]
    like: table
    given:
      - create: giant
        in: me.in_play
      - create: offering
        in: rival.in_play
    then:
      - take: [declare_attack, pass]
      - pick: [offering]
      - pick: offering
      - expect: rival.health == 35

  each_side_divides_its_own_damage:
    rules: [battle.assign]
    like: table
    given:
      - create: lurker
        in: me.in_play
        as: mine
      - create: squire
        in: me.in_play
        as: spared
      - create: lurker
        in: rival.in_play
        as: theirs
      - create: rock
        in: rival.in_play
    then:
      - take: declare_attack
      - pick: [mine, spared]
      - pick: [theirs, rock]
      - share: {theirs: 3}
        by: 1
      - share: {rock: 1}
        by: 1
      - share: {mine: 2, spared: 1}
        by: 2
      - share: {mine: 1}
        by: 2
      - expect: mine in me.discard and spared in me.discard and theirs in rival.discard
