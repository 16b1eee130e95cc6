# The system's own test pack lends its plain planets, `lay_table` and `station`.
format: 1
title: The Ember Drift's tests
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
