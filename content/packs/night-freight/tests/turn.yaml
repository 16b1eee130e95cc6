tests:
  a_night_on_the_flats:
    description: A position for the others. Player 1 may pull 6, and has yet to draw.
    given:
      - move: salt_flats
        to: tonight
      - set: {you.steam: 6}
    start:
      - turn

  everyone_starts_with_the_same_ten_cars:
    players: 4
    start:
      - set_up
    then:
      - expect:
          - all(players, count(deck) == 10 and sum(deck, weight) == 18)
          - count(market) == 5
          - count(timetable) == 8

  three_in_hand:
    description: The last three are drawn, which leaves a Rust Bucket on top of the deck.
    like: a_night_on_the_flats
    given:
      - create: [rust_bucket, coal_wagon, third_class, elephant_car]
        in: you.deck

  a_car_from_hand_must_fit:
    like: three_in_hand
    then:
      - take: couple_from_hand
        with: coal_wagon
      - cannot_take: couple_from_hand
        with: elephant_car

  a_train_that_arrives_earns_stars_and_coins:
    like: three_in_hand
    then:
      - pick: coal_wagon
      - pick: third_class
      - take: Depart
      - expect: [you.stars == 1, you.coins == 1, count(you.discard) == 3]

  a_train_that_stalls_earns_only_coins:
    like: three_in_hand
    then:
      - pick: coal_wagon
      - pick: third_class
      - take: couple_blind
      - logged: Player 1 stalls.
      - expect: [you.stars == 0, you.coins == 1]

  a_train_at_exactly_its_steam_arrives:
    like: three_in_hand
    given:
      - set: {you.steam: 5}
    then:
      - pick: third_class
      - take: couple_blind
      - expect: you.stars == 1

  a_bought_car_goes_on_top_of_the_deck:
    like: three_in_hand
    given:
      - set: {you.coins: 5}
      - move: [sleeper, royal_saloon]
        to: market
      - move: mail_van
        to: works
    then:
      - take: Depart
      - cannot_take: buy
        with: royal_saloon
      - take: buy
        with: sleeper
      - expect: [top(you.deck) is sleeper, you.coins == 0, mail_van in market]

  the_most_stars_win_after_eight_nights:
    given:
      - set: {you.stars: 50}
    then:
      - take: pass
        until: not any(timetable) and active_player != first_player
      - take: Depart
      - expect: round == 8
      - winners: 1
