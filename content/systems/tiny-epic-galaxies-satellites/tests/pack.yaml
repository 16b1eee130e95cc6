# The base system's test pack lends its planets, `lay_table` and `station`.
format: 1
title: Rule tests
extends: [.., ../../tiny-epic-galaxies/tests]

cards:
  cannon:
    kind: super_weapon
    count: 2
    symbol: economy
    track: 2
    power:
      - collect: {amount: 2, resource: culture}

tests:
  armed_table:
    scenario: drill
    given:
      - lay_table
    start:
      - turn
    dice: [economy, colony, move, energy]

  holding_a_satellite:
    like: armed_table
    given:
      - move: top(satellite_stock)
        to: you.satellites_won

  solo_table:
    scenario: solo_drill
    given:
      - lay_solo_table: drone
    start:
      - turn:
        by: the_rogue
