tests:
  every_second_level_gives_a_satellite:
    rules: [satellite.place]
    like: armed_table
    start:
      - {repeat: 5, do: [upgrade]}
    dice: []
    then:
      - expect: you.level == 2
      - offered: [ore, hymn, agora, mint]
      - pick: hymn
      - expect: you.level == 4
      - pick: hymn
      - expect: you.level == 6
      - pick: ore
      - expect: count(hymn.satellites) == 2 and count(ore.satellites) == 1

  the_coloniser_wins_a_rivals_satellites:
    rules: [satellite.win]
    like: armed_table
    given:
      - move: top(satellite_stock, 2)
        to: ore.satellites
      - station: {at: ore, step: 2}
    then:
      - {take: activate, with: economy}
      - expect: count(you.satellites_won) == 2 and you.points == 3

  a_kept_satellite_scores_at_the_end:
    rules: [satellite.win]
    like: holding_a_satellite
    start: [finish_game]
    dice: []
    then:
      - expect: players.points == [1, 0]
      - winners: 1

  a_replaced_planet_loses_its_satellites:
    rules: [satellite.win]
    like: armed_table
    given:
      - move: top(satellite_stock)
        to: ore.satellites
    start:
      - replace: ore
    dice: []
    then:
      - expect: not any(ore.satellites) and not any(you.satellites_won)

  a_won_satellite_fires_the_weapon_and_spends_no_die:
    rules: [weapon.fire]
    like: holding_a_satellite
    given:
      - set: {others.culture: 1}
    then:
      - expect: count(weapon) == 1
      - take: fire
      - expect: you.culture == 3 and count(weapon.satellites) == 1 and count(dice) == 4
      - {cannot_take: fire, by: 1}

  it_can_be_fired_after_the_last_die:
    rules: [weapon.fire]
    like: holding_a_satellite
    start: [use_dice]
    dice: []
    then:
      - can_take: fire

  a_weapon_has_an_orbit_and_no_surface_or_resource:
    rules: [weapon.destroy]
    like: armed_table
    then:
      - {take: activate, with: move}
      - {cannot_take: land, with: cannon}
      - {take: orbit, with: cannon}
      - {take: activate, with: energy}
      - expect: you.energy == 3

  destroying_it_scores_and_turns_up_the_next:
    rules: [weapon.destroy]
    like: armed_table
    given:
      - let: {doomed: first(weapon)}
      - let:
          spent: top(satellite_stock, 3)
      - {move: spent, to: doomed.satellites}
      - station: {at: doomed, step: 1}
      - station: {at: doomed, seat: 2}
    then:
      - {take: activate, with: economy}
      - expect: you.points == 2 and you.energy == 5 and doomed in you.wrecks
      - expect: not any(spent, zone) and all(players, count(home) == 2)
      - expect: count(weapon) == 1 and first(weapon) != doomed

  a_rogue_places_its_satellite_where_it_leads:
    rules: [satellite.rogue]
    like: solo_table
    given:
      - set: {the_rogue.energy: 7}
      - station: {at: agora, step: 1, seat: 2}
    dice: [economy, economy]
    then:
      - expect: count(agora.satellites) == 1

  a_rogue_orbits_the_weapon_last:
    rules: [satellite.rogue]
    like: solo_table
    given:
      - {move: planet_row - ore, to: none}
    dice: [move, move]
    then:
      - expect: the_rogue.fleet[1].site == ore and the_rogue.fleet[2].site is cannon
