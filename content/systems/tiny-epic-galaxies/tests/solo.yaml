tests:
  the_player_goes_first_against_four_ships:
    rules: [solo.setup]
    scenario: solo_drill
    then:
      - asked: 1
      - expect: round == 1 and count(planet_row) == 4 and not any(players.hand)
      - expect: you.energy == 2 and you.culture == 1 and count(you.home) == 2
      - expect: the_rogue.level == 1 and count(the_rogue.home) == 4
      - expect: the_rogue.energy == 0 and the_rogue.culture == 0

  each_die_is_used_before_the_next_is_rolled:
    rules: [solo.roll]
    like: solo_table
    given:
      - set: {you.culture: 1}
    dice: [move, economy]
    then:
      - expect: count(ore.orbit) == 1
      - not_logged: rolls economy
      - take: "no"
      - expect: ore.orbit.progress == [1]
      - asked: none

  the_rogue_never_follows:
    rules: [solo.roll]
    like: solo_table
    given:
      - set: {the_rogue.culture: 3, active_player: you}
      - station: {at: ore, seat: 2}
      - station: ore
    start: [turn]
    dice: [economy, move, move, move]
    then:
      - {take: activate, with: economy}
      - expect: the_rogue.culture == 3

  only_a_die_that_it_could_use_is_followed:
    rules: [solo.follow]
    like: solo_table
    given:
      - set: {you.culture: 2}
      - {station: hymn, as: envoy}
    dice: [diplomacy, energy]
    then:
      - take: "yes"
      - expect: envoy.progress == 0 and you.energy == 1 and you.culture == 1

  a_die_is_rolled_again_for_one_of_each:
    rules: [solo.force]
    like: solo_table
    given:
      - set: {you.energy: 1, you.culture: 1}
    dice: [energy, move, move]
    then:
      - take: "yes"
      - expect: you.energy == 0 and you.culture == 0
      - expect: the_rogue.energy == 0 and count(the_rogue.home) == 2

  it_orbits_from_the_left:
    rules: [solo.move]
    like: solo_table
    given:
      - station: {at: hymn, seat: 2}
      - station: ore
    dice: [move, move]
    then:
      - expect: (the_rogue.fleet where orbiting).site == [hymn, ore, agora]
      - expect: not any(planet_row.surface)

  all_its_matching_ships_advance:
    rules: [solo.advance]
    like: solo_table
    given:
      - station: {at: ore, seat: 2}
      - station: {at: hymn, seat: 2}
      - station: {at: mint, step: 2, seat: 2}
    dice: [economy, colony]
    then:
      - expect: ore.orbit.progress == [1] and hymn.orbit.progress == [0]
      - expect: mint in the_rogue.colonies

  its_home_gives_both_resources:
    rules: [solo.gain]
    like: solo_table
    given:
      - station: {at: hymn, seat: 2}
    dice: [energy, culture]
    then:
      - expect: the_rogue.energy == 3 and the_rogue.culture == 4

  its_colony_die_follows_its_level:
    rules: [solo.colony]
    like: solo_table
    given:
      - set: {you.energy: 3}
      - {station: {at: ore, step: 1}, as: trailing}
      - {station: {at: hymn, step: 2}, as: leading}
    dice: [colony, economy, colony, economy, economy]
    then:
      - expect: you.energy == 2 and the_rogue.energy == 1 and leading.progress == 2
      - do:
          - set: {the_rogue.level: 2}
          - turn:
            by: the_rogue
      - expect: you.energy == 2 and leading.progress == 1 and trailing.progress == 1

  full_energy_upgrades_it_after_its_turn:
    rules: [solo.full-energy]
    like: solo_table
    dice: [energy, energy]
    then:
      - expect: the_rogue.level == 2 and the_rogue.energy == 0 and the_rogue.points == 1

  full_energy_upgrades_it_after_yours:
    rules: [solo.full-energy]
    like: solo_table
    given:
      - set: {the_rogue.energy: 7, the_rogue.culture: 7, active_player: you}
    start: [turn]
    then:
      - expect: the_rogue.level == 1
      - take: pass
      - expect: the_rogue.level == 2 and the_rogue.energy == 0 and the_rogue.culture == 7

  full_culture_gives_three_more_dice:
    rules: [solo.full-culture]
    like: solo_table
    dice: [culture, culture, energy, energy, culture]
    then:
      - expect: the_rogue.culture == 0 and the_rogue.energy == 7 and the_rogue.level == 1

  it_wins_at_once_on_points:
    rules: [solo.end]
    like: solo_table
    given:
      - set: {the_rogue.points: 18}
      - station: {at: ore, step: 2, seat: 2}
    dice: [economy]
    then:
      - ending: defeat

  it_wins_at_once_on_its_last_level:
    rules: [solo.end]
    like: solo_table
    given:
      - set: {the_rogue.level: 5, the_rogue.energy: 7}
    dice: [economy, economy, economy]
    then:
      - ending: defeat

  the_player_wins_at_once_even_by_following:
    rules: [solo.end]
    like: solo_table
    given:
      - set: {you.points: 18, you.culture: 1}
      - station: {at: ore, step: 2}
      - station: {at: mint, seat: 2}
    dice: [economy]
    then:
      - take: "yes"
      - ending: victory
      - winners: 1

  the_rogue_wins_on_its_last_level_however_it_got_there:
    rules: [solo.end]
    like: solo_table
    given:
      - set: {the_rogue.level: 5}
    start:
      - upgrade:
        by: the_rogue
    then:
      - ending: defeat
