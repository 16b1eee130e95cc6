# The system's own test pack lends its yard, its dummies and `station`.
format: 1
title: Rookfell's tests
extends: [.., ../../../systems/tiny-epic-tactics/tests]

tests:
  bare_ground:
    given:
      - set: {active_player: you, first_player: you}
      - set_out_flags
    start:
      - turn

  practice:
    like: bare_ground
    scenario: drill
    given:
      - station: {unit: dummy, at: yard.I9}
        as: spare
      - station: {unit: dummy, at: yard.J9}
      - station: {unit: dummy, at: yard.I1, seat: 2}
        as: far_foe
      - station: {unit: dummy, at: yard.J1, seat: 2}
