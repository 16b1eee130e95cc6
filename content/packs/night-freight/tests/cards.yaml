tests:
  a_brake_van_sheds_the_car_that_would_stall_the_train:
    like: a_night_on_the_flats
    given:
      - create: [elephant_car, brake_van, third_class, milk_van]
        in: you.deck
    then:
      - pick: brake_van
      - pick: third_class
      - take: couple_blind
      - not_logged: stalls
      - expect: you.stars == 2

  a_powder_van_costs_stars_in_a_stall:
    like: a_night_on_the_flats
    given:
      - set: {you.stars: 5}
      - create: [elephant_car, powder_van, milk_van, milk_van]
        in: you.deck
    then:
      - pick: powder_van
      - take: couple_blind
      - expect: you.stars == 2

  order_matters_to_a_sleeper_and_an_observation_car:
    like: a_night_on_the_flats
    given:
      - create: [sleeper, observation_car, milk_van]
        in: you.deck
    then:
      - pick: observation_car
      - expect: last_car.stars == 4
      - pick: sleeper
      - expect: [first(your_train).stars == 1, last_car.stars == 4]

  stowaways_pay_only_when_coupled_blind:
    like: a_night_on_the_flats
    given:
      - create: [stowaways_van, stowaways_van, milk_van, milk_van]
        in: you.deck
    then:
      - pick: stowaways_van
      - expect: you.stars == 0
      - take: couple_blind
      - expect: you.stars == 3

  a_banking_engine_makes_room:
    like: a_night_on_the_flats
    given:
      - create: [banking_engine, elephant_car, royal_saloon]
        in: you.deck
    then:
      - pick: elephant_car
      - cannot_pick: royal_saloon
      - pick: banking_engine
      - can_pick: royal_saloon

  a_pigeon_loft_shows_the_next_car_only_to_its_owner:
    like: a_night_on_the_flats
    given:
      - create: [rust_bucket, pigeon_loft, milk_van, milk_van]
        in: you.deck
    then:
      - pick: pigeon_loft
      - seen: top(you.deck)
        by: 1
      - hidden: top(you.deck)
        from: 2

  a_line_rewards_whoever_is_driving:
    like: a_night_on_the_flats
    given:
      - move: long_tunnel
        to: tonight
      - set: {players.steam: 9}
      - create: [milk_van, milk_van, milk_van, milk_van]
        in: players[2].deck
    start:
      - turn:
        by: players[2]
    then:
      - take: couple_blind
      - expect: ["players[2].stars == 1", you.stars == 0]
