tests:
  all_start_by_the_first_menhir:
    rules: [setup.start]
    players: 2
    then:
      - take: pass
      - pick: bram
      - pick: ada
      - expect: all(players, location == 101) and menhir_lit(101)
      - expect: sorted(revealed, number) == [isle.101, isle.102, isle.103]
      - asked: 2

  the_dial_for_one:
    rules: [setup.dial]
    like: at_home
    then:
      - expect: isle.101.dial == 8
  the_dial_for_two:
    rules: [setup.dial]
    like: two_at_home
    then:
      - expect: isle.101.dial == 7
  the_dial_for_three:
    rules: [setup.dial]
    like: at_home
    players: 3
    then:
      - expect: isle.101.dial == 6
  the_dial_for_four:
    rules: [setup.dial]
    like: at_home
    players: 4
    then:
      - expect: isle.101.dial == 5

  a_chapter_stacks_its_events_and_encounters:
    rules: [setup.chapter]
    like: two_at_home
    start:
      - open_chapter: chapter_one
    then:
      - expect: top(event_deck, 1) == [fog] and first(event_deck) == calm
      - expect: count(event_deck) == 3 and top(encounter_pile) == rat
      - expect: boar in encounter_pile and bear not in encounter_pile

  one_alone_meets_easier_encounters:
    rules: [setup.chapter]
    like: at_home
    then:
      - expect: unique(encounter_pile.difficulty) == [1]

  story_mode_is_gentler:
    rules: [setup.modes]
    then:
      - take: change_mode
        with: story
      - take: pass
      - pick: ada
      - logged: its dial stands at 10
      - expect: wyrd_harm == 1

  challenge_mode_is_harsher:
    rules: [setup.modes]
    then:
      - take: change_mode
        with: challenge
      - take: pass
      - pick: ada
      - logged: its dial stands at 7
