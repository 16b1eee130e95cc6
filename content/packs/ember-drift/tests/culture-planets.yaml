tests:
  lullaby:
    like: midgame
    start:
      - use_power: lullaby
    then:
      - expect: you.energy == 3 and you.culture == 4

  masquerade:
    like: midgame
    start:
      - use_power: masquerade
    then:
      - expect: you.energy == 3 and you.culture == 4
      - expect: rival.culture == 2

  pilgrim:
    like: midgame
    start:
      - use_power: pilgrim
    then:
      - pick: first(you.home)
      - {take: orbit, with: agora}
      - expect: you.energy == 3 and you.culture == 2
      - expect: count(agora.orbit) == 1

  almsgiver:
    like: midgame
    start:
      - use_power: almsgiver
    then:
      - expect: you.energy == 3 and you.culture == 6
      - expect: rival.culture == 4

  vesper:
    like: midgame
    start:
      - use_power: vesper
    then:
      - expect: you.energy == 4 and you.culture == 2
      - expect: envoy.progress == 1

  choir:
    like: midgame
    start:
      - use_power: choir
    then:
      - expect: you.energy == 3 and you.culture == 4

  sanctuary:
    like: midgame
    start:
      - use_power: sanctuary
    then:
      - expect: you.energy == 3 and you.culture == 3
      - expect: visitor in rival.home and racer.orbiting

  concord:
    like: midgame
    start:
      - use_power: concord
    then:
      - pick: miner
      - expect: you.energy == 3 and you.culture == 1
      - expect: miner.progress == 2

  whisper:
    like: midgame
    start:
      - use_power: whisper
    then:
      - expect: you.energy == 3 and you.culture == 1
      - expect: racer.progress == 1

  empyrean:
    like: midgame
    start:
      - use_power: empyrean
    then:
      - expect: you.energy == 5 and you.culture == 5

  trinket:
    like: midgame
    start:
      - use_power: trinket
    then:
      - expect: you.energy == 2 and you.culture == 5

  bazaar:
    like: midgame
    start:
      - use_power: bazaar
    then:
      - take: culture
      - expect: you.energy == 3 and you.culture == 4

  fools_luck:
    like: midgame
    start:
      - use_power: fools_luck
    then:
      - expect: you.energy == 4 and you.culture == 2
      - expect: count(dice) == 1

  patron:
    like: midgame
    given:
      - {move: [patron, kiln], to: you.colonies}
    start:
      - use_power: patron
    then:
      - expect: you.energy == 3 and you.culture == 5

  carnival:
    like: midgame
    start:
      - use_power: carnival
    then:
      - expect: you.energy == 1 and you.culture == 7

  looking_glass:
    like: midgame
    start:
      - use_power: looking_glass
    then:
      - pick: agora
      - expect: you.energy == 6 and you.culture == 1

  caravan:
    like: midgame
    start:
      - use_power: caravan
    then:
      - pick: envoy
      - pick: first(you.home)
      - {take: orbit, with: agora}
      - expect: you.energy == 2 and you.culture == 2
      - expect: envoy.progress == 1 and count(agora.orbit) == 1

  ransom:
    like: midgame
    start:
      - use_power: ransom
    then:
      - expect: you.energy == 6 and you.culture == 2
      - expect: rival.energy == 0

  academy:
    like: midgame
    given:
      - gain: {you.culture: 1}
    start:
      - use_power: academy
    then:
      - expect: you.energy == 3 and you.culture == 0
      - expect: you.level == 2

  last_orchard:
    like: midgame
    start:
      - use_power: last_orchard
    then:
      - pick: miner
      - expect: you.energy == 2 and you.culture == 2
      - expect: racer.progress == 1 and miner.progress == 1
