tests:
  tallow:
    like: midgame
    start:
      - use_power: tallow
    then:
      - expect: you.energy == 4 and you.culture == 3

  brasswick:
    like: midgame
    start:
      - use_power: brasswick
    then:
      - expect: you.energy == 6 and you.culture == 2

  hush:
    like: midgame
    start:
      - use_power: hush
    then:
      - expect: you.energy == 3 and you.culture == 3
      - expect: rival.culture == 2

  parley:
    like: midgame
    start:
      - use_power: parley
    then:
      - expect: you.energy == 2 and you.culture == 3
      - expect: envoy.progress == 1

  cinder_gate:
    like: midgame
    start:
      - use_power: cinder_gate
    then:
      - pick: first(you.home)
      - {take: orbit, with: agora}
      - expect: you.energy == 2 and you.culture == 3
      - expect: count(agora.orbit) == 1

  magpie:
    like: midgame
    start:
      - use_power: magpie
    then:
      - expect: you.energy == 4 and you.culture == 3
      - expect: rival.energy == 2

  old_thunder:
    like: midgame
    start:
      - use_power: old_thunder
    then:
      - expect: you.energy == 3 and you.culture == 3
      - expect: free_rerolls == 2

  vantage:
    like: midgame
    start:
      - use_power: vantage
    then:
      - expect: you.energy == 0 and you.culture == 3
      - expect: envoy.progress == 2

  undertow:
    like: midgame
    start:
      - use_power: undertow
    then:
      - expect: you.energy == 2 and you.culture == 3
      - expect: racer.progress == 1

  highcrown:
    like: midgame
    start:
      - use_power: highcrown
    then:
      - expect: you.energy == 0 and you.culture == 3
      - expect: envoy.progress == 1 and miner.progress == 1

  scrap:
    like: midgame
    start:
      - use_power: scrap
    then:
      - expect: you.energy == 2 and you.culture == 3
      - expect: count(dice) == 1

  kiln:
    like: midgame
    start:
      - use_power: kiln
    then:
      - expect: you.energy == 5 and you.culture == 3

  tollhouse:
    like: midgame
    start:
      - use_power: tollhouse
    then:
      - expect: you.energy == 3 and you.culture == 3
      - expect: rival.energy == 2

  ninepenny:
    like: midgame
    start:
      - use_power: ninepenny
    then:
      - expect: you.energy == 2 and you.culture == 3
      - expect: miner.progress == 1

  dynamo:
    like: midgame
    start:
      - use_power: dynamo
    then:
      - expect: you.energy == 5 and you.culture == 3

  slagmoor:
    like: midgame
    start:
      - use_power: slagmoor
    then:
      - expect: you.energy == 2 and you.culture == 3
      - expect: planet_row == [ore, hymn, spare, mint] and first(planet_deck) == agora and not visitor.site

  drydock:
    like: midgame
    start:
      - use_power: drydock
    then:
      - expect: count(ships_away) == 2
      - expect: you.energy == 6 and you.culture == 3

  bullion:
    like: midgame
    start:
      - use_power: bullion
    then:
      - expect: you.energy == 0 and you.culture == 3
      - expect: miner.progress == 2

  great_forge:
    like: midgame
    start:
      - use_power: great_forge
    then:
      - expect: you.energy == 1 and you.culture == 1
      - expect: you.level == 2

  leviathan:
    like: midgame
    start:
      - use_power: leviathan
    then:
      - expect: you.energy == 1 and you.culture == 3
      - expect: count(dice) == 2
