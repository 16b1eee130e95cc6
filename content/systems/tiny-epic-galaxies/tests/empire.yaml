tests:
  landed_and_orbiting_ships_both_pay:
    rules: [gain.resource]
    like: table
    given:
      - build_ships: 4
      - station: hymn
      - touch_down: agora
      - station: ore
      - station: {at: hymn, seat: 2}
    dice: [culture, energy, move, move]
    then:
      - {take: activate, with: culture}
      - expect: you.culture == 3
      - {take: activate, with: energy}
      - expect: you.energy == 4

  home_gives_energy_and_no_culture:
    rules: [gain.home]
    like: table
    dice: [culture, energy, move, move]
    then:
      - {cannot_take: activate, with: culture}
      - {take: activate, with: energy}
      - expect: you.energy == 4

  resources_stop_at_seven:
    rules: [gain.cap]
    like: table
    given:
      - gain: {you.energy: 4, you.culture: 20}
    dice: [energy, move, move, move]
    then:
      - {take: activate, with: energy}
      - expect: you.energy == 7 and you.culture == 7

  a_die_advances_one_ship_of_its_symbol:
    rules: [advance.one]
    like: table
    given:
      - build_ships: 4
      - {station: ore, as: miner}
      - {station: mint, as: banker}
      - {station: hymn, as: envoy}
      - touch_down: mint
    dice: [economy, move, move, move]
    then:
      - {take: activate, with: economy}
      - offered: [miner, banker]
      - pick: banker
      - expect: banker.progress == 1 and miner.progress == 0 and envoy.progress == 0
      - expect: you.energy == 2 and you.culture == 1

  the_first_to_the_end_takes_the_planet:
    rules: [colonise]
    like: table
    given:
      - station: {at: hymn, step: 2}
      - station: {at: hymn, step: 2, seat: 2}
      - touch_down: {at: hymn, seat: 2}
    dice: [diplomacy, move, move, move]
    then:
      - {take: activate, with: diplomacy}
      - expect: hymn in you.colonies and you.points == 3
      - expect: all(players, count(home) == 2)
      - expect: planet_row == [ore, spare, agora, mint]

  a_colony_die_uses_a_colony_or_upgrades:
    rules: [colony.power]
    like: table
    given:
      - move: ore
        to: you.colonies
      - move: mint
        to: players[2].colonies
    dice: [colony, move, move, move]
    then:
      - {take: activate, with: colony}
      - can_take: upgrade
      - {cannot_take: use_colony, with: mint}
      - {cannot_take: use_colony, with: hymn}
      - {take: use_colony, with: ore}
      - expect: you.energy == 5 and you.level == 1
      - cannot_take: upgrade

  a_level_costs_its_number_in_one_resource:
    rules: [upgrade.cost]
    like: table
    given:
      - set: {you.energy: 4, you.culture: 2}
    dice: [colony, colony, move, move]
    then:
      - {take: activate, with: colony}
      - {can_take: upgrade, with: culture}
      - {take: upgrade, with: energy}
      - expect: you.level == 2 and you.energy == 2 and you.culture == 2
      - {cannot_take: activate, with: colony}

  a_ship_comes_at_once_and_a_die_next_turn:
    rules: [upgrade.gain]
    like: table
    given:
      - set: {you.energy: 2, you.culture: 3}
    start: [turn, turn]
    dice: [colony, colony, move, move]
    then:
      - {take: activate, with: colony}
      - {take: upgrade, with: energy}
      - expect: count(dice) == 3 and count(you.home) == 2 and you.points == 1
      - {take: activate, with: colony}
      - take: upgrade
      - expect: count(you.home) == 3 and you.points == 2
      - take: pass
      - expect: count(dice) == 5

  the_sixth_level_is_the_last:
    rules: [upgrade.gain]
    like: table
    given:
      - {repeat: 5, do: [upgrade]}
      - set: {you.energy: 7}
    dice: [colony]
    then:
      - expect: count(dice) == 7 and count(you.fleet) == 4 and you.points == 8
      - {cannot_take: activate, with: colony}

  a_cost_is_paid_in_full_or_not_at_all:
    like: table
    given:
      - station: {at: ore, step: 1}
    start:
      - may: []
        cost:
          drain: {amount: 3, resource: energy, from: you}
      - may: []
        cost:
          push_back: {ship: first(your_orbiters), steps: 2}
    then:
      - asked: none
