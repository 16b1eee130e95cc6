# The system's own test pack lends its plain planets, `lay_table` and `station`.
format: 1
title: The super weapons' tests
extends: [.., ../../../systems/tiny-epic-galaxies/tests]

tests:
  midgame:
    description: Each side has 3 of each resource. Yours are two orbiting ships and one at home.
    scenario: drill
    given:
      - lay_table
      - set: {players.energy: 3, players.culture: 3}
      - let: {rival: next_player}
      - build_ships: 3
      - {station: ore, as: miner}
      - {station: hymn, as: envoy}
      - {station: {at: mint, step: 2, seat: 2}, as: racer}
      - {touch_down: {at: agora, seat: 2}, as: visitor}
      - {move: weapon, to: none}
      - {move: first_satellite, to: you.satellites_won}
    start:
      - use_dice

  sunlance:
    like: midgame
    given:
      - {move: sunlance, to: weapon}
    then:
      - take: fire
      - expect: racer in rival.home

  the_maw:
    like: midgame
    given:
      - {move: the_maw, to: weapon}
    then:
      - take: fire
      - expect: you.energy == 5 and you.culture == 4 and rival.energy == 1 and rival.culture == 2

  gravity_loom:
    like: midgame
    given:
      - {move: gravity_loom, to: weapon}
    then:
      - take: fire
      - expect: racer.progress == 1 and miner.progress == 1 and envoy.progress == 1

  clockbreaker:
    like: midgame
    given:
      - {move: clockbreaker, to: weapon}
    then:
      - take: fire
      - expect: count(dice) == 3
