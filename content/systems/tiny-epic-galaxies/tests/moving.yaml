tests:
  about_to_move:
    like: table
    dice: [move, move, move, move]

  a_ship_orbits_lands_or_goes_home:
    rules: [move.ship]
    like: about_to_move
    then:
      - {take: activate, with: move}
      - {take: orbit, with: ore}
      - expect: count(ore.orbit) == 1 and count(you.home) == 1
      - {take: activate, with: move}
      - pick: first(ore.orbit)
      - {take: land, with: hymn}
      - take: "no"
      - expect: count(hymn.surface) == 1 and not any(ore.orbit)
      - {take: activate, with: move}
      - pick: first(hymn.surface)
      - take: go_home
      - expect: count(you.home) == 2

  leaving_an_orbit_loses_its_steps:
    rules: [move.ship]
    like: about_to_move
    given:
      - station: {at: ore, step: 2}
        as: racer
    then:
      - {take: activate, with: move}
      - pick: racer
      - {take: orbit, with: mint}
      - expect: racer.progress == 0

  a_landed_ship_cannot_hop_into_orbit:
    rules: [move.elsewhere]
    like: about_to_move
    given:
      - touch_down: ore
    then:
      - {take: activate, with: move}
      - pick: first(ore.surface)
      - {cannot_take: orbit, with: ore}
      - {can_take: orbit, with: hymn}

  an_orbiting_ship_cannot_hop_down:
    rules: [move.elsewhere]
    like: about_to_move
    given:
      - station: ore
    then:
      - {take: activate, with: move}
      - pick: first(ore.orbit)
      - {cannot_take: land, with: ore}

  one_ship_landed_and_one_in_orbit:
    rules: [move.limits]
    like: about_to_move
    given:
      - build_ships: 3
      - station: ore
      - touch_down: hymn
      - station: {at: mint, seat: 2}
      - touch_down: {at: mint, seat: 2}
    then:
      - {take: activate, with: move}
      - pick: first(you.home)
      - {cannot_take: orbit, with: ore}
      - {can_take: land, with: ore}
      - {cannot_take: land, with: hymn}
      - {can_take: orbit, with: hymn}
      - {can_take: [land, orbit], with: mint}

  colonies_are_out_of_reach:
    rules: [move.private]
    like: about_to_move
    given:
      - move: ore
        to: players[2].colonies
      - move: mint
        to: you.colonies
    then:
      - {take: activate, with: move}
      - {cannot_take: [land, orbit], with: ore}
      - {cannot_take: [land, orbit], with: mint}
      - cannot_take: go_home

  landing_offers_the_power_at_its_price:
    rules: [move.land]
    like: about_to_move
    then:
      - {take: activate, with: move}
      - {take: land, with: agora}
      - take: "yes"
      - expect: you.energy == 5 and you.culture == 0

  a_power_that_cannot_be_paid_for_is_not_offered:
    rules: [move.land]
    like: about_to_move
    given:
      - set: {you.culture: 0}
    then:
      - {take: activate, with: move}
      - {take: land, with: agora}
      - can_take: pass
      - expect: you.energy == 2
