tests:
  a_menhir_outlasts_its_dial_by_a_day:
    rules: [dawn.dials, dawn.menhirs-out, wyrd.last]
    like: at_home
    given:
      - set: {isle.101.dial: 1}
    start:
      - dawn
    then:
      - expect: isle.101.dial == 0 and menhir_lit(101) and me.health == 9
      - do: [dawn]
      - expect: not menhir_lit(101) and count(revealed) == 3
      - expect: me.health == 7 and me.terror == 2
      - do: [dawn]
      - expect: me.health == 5 and me.terror == 4
      - do:
          - light_menhir: 101
          - dawn
      - expect: me.health == 5 and isle.101.dial == 7

  land_out_of_range_is_lost:
    rules: [dawn.locations-out, wyrd.caught]
    description: Ford is diagonal to Home, and stays. Shore is two away, and goes.
    like: two_at_home
    given:
      - lay_out: [isle.106, isle.107]
      - set: {me.location: 107}
    start:
      - dawn
    then:
      - expect: on_map(106) and not on_map(107)
      - expect: me.location == 103 and me.health == 7 and me.terror == 2
      - expect: mate.health == 9

  the_lowest_number_is_nearest_on_a_tie:
    rules: [wyrd.caught]
    like: at_home
    given:
      - lay_out: isle.106
      - move: isle.102
        to: none
      - move: isle.101
        to: revealed
      - set: {me.location: 102}
    start:
      - lose_location: 102
    then:
      - expect: me.location == 101

  time_passes:
    rules: [dawn.time]
    like: at_home
    given:
      - begin_quest: errand
      - add_time_tokens: {to: 101, tokens: 2}
    start:
      - dawn
    then:
      - expect: errand.dial == 1 and isle.101.time_tokens == 1 and me.wealth == 1
      - do: [dawn]
      - expect: isle.101.time_tokens == 0 and me.wealth == 0
      - logged: Time has run out for Errand.

  events_last_an_instant_a_day_or_until_done:
    rules: [dawn.event]
    like: at_home
    given:
      - open_chapter: chapter_one
    start:
      - dawn
      - travel: 102
    then:
      - expect: todays_events == [fog] and me.terror == 2
      - do:
          - dawn
          - travel: 101
          - add_random_events: 1
      - expect: on_quest(errand) and me.terror == 2
      - expect: top(event_deck) == windfall and me.wealth == 1
      - do: [dawn]
      - expect: me.wealth == 2 and not any(todays_events) and on_quest(errand)
      - do:
          - go_to: 106
          - take_stock
      - expect: not on_quest(errand) and me.reputation == 1

  an_empty_event_deck_takes_a_random_event:
    rules: [dawn.event]
    like: at_home
    given:
      - move: event_deck
        to: none
    start:
      - dawn
      - dawn
    then:
      - expect: me.wealth == 3

  a_guardian_roams_and_attacks:
    rules: [dawn.guardians]
    like: at_home
    given:
      - place_guardian: {guardian: heron, at: 102}
    dice: [west, south]
    start:
      - dawn
    then:
      - expect: heron.location == 102
      - do: [dawn]
      - expect: enemy == heron
      - take: [keep, escape]
      - expect: roaming(heron) and heron.location == 101

  a_guardian_bars_the_road_until_it_is_beaten:
    rules: [dawn.guardians]
    like: at_home
    given:
      - place_guardian: {guardian: heron, at: 102}
    then:
      - take: travel
        with: isle.102
      - take: [keep, play_card]
      - expect: not roaming(heron)

  a_guardian_outlasts_its_location:
    rules: [dawn.guardians]
    like: at_home
    given:
      - place_guardian: {guardian: heron, at: 107}
    start:
      - spread_the_wyrdness
    then:
      - expect: roaming(heron) and heron.location == 103

  one_item_is_equipped_for_each_keyword:
    rules: [dawn.equip]
    like: at_home
    given:
      - take: [club, spear, rope]
    start:
      - dawn
    then:
      - offered: [club, spear]
      - pick: spear
      - asked: none
      - expect: (me.items where equipped) == [spear, rope]
