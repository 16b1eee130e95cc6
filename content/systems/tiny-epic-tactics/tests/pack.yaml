format: 1
title: Rule tests
extends: [..]

scenarios:
  drill:
    players: 2-4
    map: yard
    do:
      - play_game

maps:
  yard:
    shape: square
    legend:
      ".": grass
      "f": forest
      "~": water
      "v": village
      "^": peak
      "B": ballista
    rows: |
      ..........
      ..........
      ..........
      ..........
      .~..f..v..
      ..........
      .^..B.....
      ..........
      ....vvvv..
    heights: |
      0000000000
      0000000000
      0000000000
      0000000000
      0000000000
      0000000000
      0000100330
      0000000000
      0000000000
    areas:
      northwest: A1:B2
      northeast: I1:J2
      southeast: I8:J9
      southwest: A8:B9
      sun: D1:F2
      sun_trigger: D1
      moon: D8:F9
      moon_trigger: D9
      star: G3:I4
      star_trigger: G3
    portals:
      caves:
        between: [A4, J6, C9]

effects:
  station:
    description: Gives a player a fresh copy of a unit, on a space.
    takes:
      unit: unit
      at: space
      seat: {type: number, default: 1}
    result: unit
    do:
      - create: unit
        in: players[seat].party
        as: made
      - move: made
        to: at
      - set: {result: made}

tests:
  empty_yard:
    description: The first player's turn, with nobody on the map.
    given:
      - set: {active_player: you, first_player: you}
      - set_out_flags
    start:
      - turn

  yard:
    description: Both sides have two dummies out of the way, so one more unit makes a full party.
    like: empty_yard
    given:
      - station: {unit: dummy, at: yard.I9}
        as: spare
      - station: {unit: dummy, at: yard.J9}
        as: other_spare
      - station: {unit: dummy, at: yard.I1, seat: 2}
        as: far_foe
      - station: {unit: dummy, at: yard.J1, seat: 2}
