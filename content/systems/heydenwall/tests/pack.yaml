format: 1
title: Rule tests
extends: [..]

scenarios:
  drill:
    players: 2-7
    scripted_seats: [The rules]
    map: yard
    do:
      - muster: {bands: [red_van, red_rear], area: left, facing: east}
      - muster: {bands: [blue_van, blue_rear], area: right, facing: west}
      - play_game

maps:
  yard:
    shape: table
    size: {width: 100, height: 80}
    obstacles:
      wall:
        rectangle: {x: 49, y: 56, width: 1, height: 14}
    starts:
      left:
        rectangle: {x: 0, y: 0, width: 16, height: 32}
      right:
        rectangle: {x: 84, y: 0, width: 16, height: 32}

# Bases of 2 cm keep the sums easy: two figures whose centres are 4 cm apart have a gap of 2.
cards:
  reds: {kind: army, home: west, livery: red}
  red_van: {kind: band, army: reds}
  red_rear: {kind: band, army: reds}
  ralf: {kind: low, band: red_van, hit_points: 3, base_size: 20}
  rhea: {like: ralf}
  rolo: {like: ralf}
  runa: {like: ralf, hit_points: 1}
  red_pike: {like: ralf, kind: high, band: red_rear}

  blues: {kind: army, home: east, livery: blue}
  blue_van: {kind: band, army: blues}
  blue_rear: {kind: band, army: blues}
  bram: {like: ralf, band: blue_van}
  bess: {like: bram}
  bodo: {like: bram, band: blue_rear, hit_points: 1}

  leap:
    kind: order
    # Tries for three deeds in one round.
    conduct:
      - walk_to: {figure: figure, spot: "point(90, 20)"}
      - run_to: {figure: figure, spot: "point(90, 20)"}
      - attack: {attacker: figure, defender: bram}
  wander:
    kind: order
    conduct:
      - run_to: {figure: figure, spot: "point(20, -50)"}

effects:
  stand:
    description: Puts a figure on the table. Reds face east and blues west, unless `turned`.
    takes:
      figure: figure
      x: number
      y: {type: number, default: 20}
      turned: {type: number, default: 0}
    do:
      - set: {figure.army: figure.band.army}
      - move: figure
        to: figure.army.ranks
      - place: figure
        at: point(x, y)
        facing: bearing(figure.army.home) + 180 + turned

  ready:
    description: Seats the players, with the reds to move first and both sides holding.
    do:
      - move: [reds, blues]
        to: armies
      - take_seats
      - set:
          armies.strategy: hold
          longest_reach: long_reach
