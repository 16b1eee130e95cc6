tests:
  a_turn_starts_with_a_roll:
    rules: [dice.roll]
    like: table
    given:
      - set: {you.level: 4}
    dice: [move, energy, culture, diplomacy, economy, colony]
    then:
      - expect: dice == [move, energy, culture, diplomacy, economy, colony]

  dice_are_spent_one_at_a_time_in_any_order:
    rules: [dice.activate]
    like: table
    dice: [move, energy, economy, energy]
    then:
      - {take: activate, with: energy}
      - expect: you.energy == 4 and count(dice) == 3
      - {take: activate, with: energy}
      - {cannot_take: activate, with: energy}
      - {can_take: activate, with: move}
      - take: pass
      - expect: you.energy == 6 and not any(dice)

  a_die_that_would_do_nothing_is_not_offered:
    rules: [dice.activate]
    like: table
    given:
      - set: {you.energy: 1}
    dice: [culture, economy, diplomacy, colony]
    then:
      - cannot_take: activate

  one_reroll_is_free_and_the_rest_cost_energy:
    rules: [dice.reroll]
    like: table
    given:
      - set: {you.energy: 1}
    dice: [move, economy, economy, colony, culture, culture, energy]
    then:
      - take: reroll
      - pick: [economy, colony]
      - expect: you.energy == 1 and dice == [move, economy, culture, culture]
      - take: reroll
      - pick: [move]
      - expect: you.energy == 0 and energy in dice and move not in dice
      - cannot_take: reroll

  two_dice_turn_a_third_once_a_turn:
    rules: [dice.convert]
    like: table
    given:
      - set: {you.level: 4}
    dice: [economy, economy, diplomacy, move, move, move]
    then:
      - take: convert
      - pick: energy
      - pick: [economy, economy, diplomacy]
      - expect: you.energy == 4 and dice == [move, move, move]
      - cannot_take: convert

  converting_takes_three_dice:
    rules: [dice.convert]
    like: table
    dice: [energy, energy, move, move]
    then:
      - {take: activate, with: energy}
      - can_take: convert
      - {take: activate, with: energy}
      - cannot_take: convert

  following_costs_a_culture:
    rules: [follow.pay]
    like: table
    players: 3
    given:
      - set:
          players[3].culture: 1
    dice: [energy, energy, move, move]
    then:
      - {take: activate, with: energy}
      - {take: "yes", by: 3}
      - expect: players[3].culture == 0 and players[3].energy == 4 and players[2].energy == 2
      - {take: activate, with: energy}
      - asked: 1

  the_culture_paid_to_follow_cannot_also_upgrade:
    rules: [follow.pay]
    like: table
    given:
      - set: {others.culture: 2, others.energy: 0}
    dice: [colony, move, move, move]
    then:
      - {take: activate, with: colony}
      - take: upgrade
      - asked: 1

  the_nearer_follower_takes_the_planet:
    rules: [follow.order]
    like: table
    players: 3
    given:
      - set: {players.culture: 1}
      - set:
          active_player: players[2]
      - station: {at: ore, step: 2, seat: 1}
      - station: {at: ore, step: 0, seat: 2}
      - station: {at: ore, step: 2, seat: 3}
    start:
      - turn:
        by: players[2]
    dice: [economy, move, move, move]
    then:
      - {take: activate, with: economy}
      - {take: "yes", by: 3}
      - expect: ore in players[3].colonies and you.culture == 1
      - asked: 2

  only_the_turned_die_is_followed:
    rules: [follow.not-converter]
    like: table
    given:
      - set: {others.culture: 5}
    dice: [move, move, move, move]
    then:
      - take: convert
      - pick: energy
      - pick: [move, move, move]
      - {take: "yes", by: 2}
      - expect: players[2].energy == 4 and players[2].culture == 4
      - asked: 1
