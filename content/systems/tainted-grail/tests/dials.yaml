cards:
  guttering_torch:
    kind: item
    reserved: true
    count: 2
    days: 2
    time_up:
      - gain: {you.terror: 1}
      - use_up
  long_frost:
    kind: event
    days: 2
    abilities:
      - when: party_travels
        do:
          - gain: {each_member.terror: 1}
    time_up:
      - gain: {each_member.magic: 1}

encounters:
  passing_giant:
    kind: guardian
    value: 9
    days: 1
    attacks:
      0+:
        - damage: 1
    time_up:
      - remove_guardian: passing_giant

tests:
  an_items_dial_starts_when_it_is_found_and_follows_it:
    rules: [dawn.any-dial]
    like: two_at_home
    start:
      - take: guttering_torch
      - dawn
      - take: guttering_torch
        by: mate
    then:
      - expect: days_left(guttering_torch) == 1
      - do: [dawn]
      - expect: players.terror == [0, 1] and not anyone_has(guttering_torch)

  a_lost_item_takes_its_dial_with_it:
    rules: [dawn.any-dial]
    like: at_home
    start:
      - take: last(copies(guttering_torch))
      - put_dial: {card: guttering_torch, days: 1}
    then:
      - expect: me.items.countdown == [1]
      - do:
          - lose_item: guttering_torch
          - dawn
      - expect: me.terror == 0 and not any(copies(guttering_torch), countdown > 0)

  an_event_with_a_dial_lasts_until_it_runs_out:
    rules: [dawn.any-dial]
    like: at_home
    start:
      - add_event: long_frost
      - dawn
      - dawn
      - travel: 102
    then:
      - expect: me.terror == 1 and todays_events == [long_frost]
      - do: [dawn]
      - expect: me.magic == 3 and not any(todays_events)

  a_guardian_may_come_with_a_dial:
    rules: [dawn.any-dial]
    like: at_home
    start:
      - place_guardian: {guardian: passing_giant, at: 102}
      - dawn
    then:
      - expect: not roaming(passing_giant)

  a_locations_dial_is_not_its_menhirs_and_outlasts_a_swap:
    rules: [dawn.any-dial, story.places]
    like: at_home
    start:
      - put_dial: {card: [isle.101, isle.102], days: 3}
      - replace_location: 122
      - dawn
    then:
      - expect: days_left(isle.101) == 2 and isle.101.dial == 7
      - expect: isle.122.countdown == 2 and days_left(isle.102) == 2

  a_quests_dial_can_be_set_and_removed:
    rules: [dawn.any-dial]
    like: at_home
    start:
      - begin_quest: errand
      - put_dial: {card: errand, days: days_left(errand) + 3}
    then:
      - expect: errand.dial == 5
      - do:
          - remove_dial: errand
          - dawn
      - expect: on_quest(errand) and me.wealth == 1 and errand.dial == 0
