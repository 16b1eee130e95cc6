format: 1
title: Small fights
extends: [heydenwall]

maps:
  lawn:
    shape: table
    size: {width: 60, height: 60}
    starts:
      lawn:
        rectangle: {x: 0, y: 0, width: 60, height: 60}

cards:
  reds: {kind: army, home: west, livery: red}
  blues: {kind: army, home: east, livery: blue}
  red_sword: {kind: band, army: reds}
  red_pair: {kind: band, army: reds}
  red_pike: {kind: band, army: reds}
  red_runner: {kind: band, army: reds}
  blue_sword: {kind: band, army: blues}
  blue_veteran: {kind: band, army: blues}
  ralf: {kind: low, band: red_sword, hit_points: 2}
  rhea: {kind: low, band: red_pair, count: 2}
  runa: {kind: low, band: red_runner}
  rolo: {kind: high, band: red_pike, hit_points: 2}
  bram: {kind: low, band: blue_sword, hit_points: 2}
  bess: {kind: low, band: blue_veteran, hit_points: 3}

effects:
  meet:
    description: The two sides advance on each other, from a distance that chance picks.
    takes:
      red: {type: list, of: band}
      blue: band
    do:
      - muster: {bands: red, area: lawn, facing: east}
      - muster: {bands: blue, area: lawn, facing: west}
      - choose: apart
        from: 8 to 15
        by: chance
      - place: blues.ranks
        at: point(30 + apart, 30)
      - take_seats
      - set: {armies.strategy: advance}

  pin:
    description: One red is fighting the veteran already. The other comes up from in front.
    takes: {runner_order: order}
    do:
      - meet: {red: [red_sword, red_runner], blue: blue_veteran}
      - place: ralf
        at: point_from(bess, 270, 4)
      - place: runa
        at: point_from(bess, 210, 9)
      - set: {runa.order: runner_order, runa.mark: bess}

  fight_it_out:
    do:
      - choose: quicker
        from: armies
        by: chance
      - move: quicker
        to: armies
        at: bottom
      - fight_battle

scenarios:
  duel:
    title: One sword against another, with 2 hit points each
    players: 2
    scripted_seats: [The rules]
    map: lawn
    do:
      - meet: {red: [red_sword], blue: blue_sword}
      - fight_it_out

  outnumbering:
    title: Two swords with 1 hit point each, against one with 2
    players: 2
    scripted_seats: [The rules]
    map: lawn
    do:
      - meet: {red: [red_pair], blue: blue_sword}
      - fight_it_out

  reach:
    title: A pike against a sword, with 2 hit points each
    players: 2
    scripted_seats: [The rules]
    map: lawn
    do:
      - meet: {red: [red_pike], blue: blue_sword}
      - fight_it_out

  head_on:
    title: Two against a veteran, the second charging in
    players: 2
    scripted_seats: [The rules]
    map: lawn
    do:
      - pin: charge
      - fight_it_out

  flanking:
    title: The same, with the second going round the flank
    players: 2
    scripted_seats: [The rules]
    map: lawn
    do:
      - pin: flank
      - fight_it_out
