# Each mission is one step short, and then met.
tests:
  power_broker:
    like: midgame
    start:
      - {move: [tallow, kiln, choir], to: you.colonies}
    then:
      - expect: not power_broker.goal
      - do:
          - {move: hush, to: you.colonies}
      - expect: power_broker.goal

  curator:
    like: midgame
    start:
      - {move: [choir, bazaar, kiln], to: you.colonies}
    then:
      - expect: not curator.goal
      - do:
          - {move: vesper, to: you.colonies}
      - expect: curator.goal

  silver_tongue:
    like: midgame
    start:
      - {move: [choir, hush, kiln], to: you.colonies}
    then:
      - expect: not silver_tongue.goal
      - do:
          - {move: vesper, to: you.colonies}
      - expect: silver_tongue.goal

  majority_holder:
    like: midgame
    start:
      - {move: [kiln, bazaar, hush], to: you.colonies}
    then:
      - expect: not majority_holder.goal
      - do:
          - {move: scrap, to: you.colonies}
      - expect: majority_holder.goal

  wide_dominion:
    like: midgame
    start: []
    then:
      - expect: not wide_dominion.goal
      - do:
          - {move: kiln, to: you.colonies}
      - expect: wide_dominion.goal

  few_and_fine:
    like: midgame
    start:
      - {move: kiln, to: you.colonies}
    then:
      - expect: not few_and_fine.goal
      - do:
          - {move: hush, to: rival.colonies}
      - expect: few_and_fine.goal

  summit:
    like: midgame
    start:
      - set: {you.level: 5}
    then:
      - expect: not summit.goal
      - do:
          - upgrade
      - expect: summit.goal

  full_reserves:
    like: midgame
    start:
      - set: {you.energy: 5}
    then:
      - expect: not full_reserves.goal
      - do:
          - gain: {you.energy: 1}
      - expect: full_reserves.goal

  golden_age:
    like: midgame
    start:
      - set: {you.culture: 4}
    then:
      - expect: not golden_age.goal
      - do:
          - gain: {you.culture: 1}
      - expect: golden_age.goal

  homecoming:
    like: midgame
    start:
      - send_home: miner
    then:
      - expect: not homecoming.goal
      - do:
          - send_home: envoy
      - expect: homecoming.goal

  crown_jewel:
    like: midgame
    start:
      - {move: bullion, to: you.colonies}
    then:
      - expect: not crown_jewel.goal
      - do:
          - {move: leviathan, to: you.colonies}
      - expect: crown_jewel.goal

  small_change:
    like: midgame
    start:
      - {move: [tallow, kiln, hush, choir], to: you.colonies}
    then:
      - expect: not small_change.goal
      - do:
          - {move: scrap, to: you.colonies}
      - expect: small_change.goal
