tests:
  a_colony_die_at_each_level:
    scenario: solo_drill
    given:
      - lay_solo_table: drone
      - set: {you.energy: 5, you.culture: 5}
      - {station: {at: ore, step: 2}, as: miner}
      - {station: {at: hymn, seat: 2}, as: scout}
    start:
      - for_each: level
        in: 1 to 5
        do:
          - set: {the_rogue.level: level}
          - rogue_action: colony
            by: the_rogue

  the_sleepers:
    like: a_colony_die_at_each_level
    given:
      - set: {the_rogue.mat: the_sleepers}
    then:
      - expect:
          - you.energy == 4
          - you.culture == 4
          - the_rogue.culture == 1
          - count(the_rogue.home) == 2
          - scout.progress == 1

  the_gleaners:
    like: a_colony_die_at_each_level
    given:
      - set: {the_rogue.mat: the_gleaners}
    then:
      - expect:
          - you.energy == 3
          - you.culture == 4
          - the_rogue.energy == 1
          - count(the_rogue.home) == 2
          - miner.progress == 1

  the_iron_synod:
    like: a_colony_die_at_each_level
    given:
      - set: {the_rogue.mat: the_iron_synod}
    then:
      - expect:
          - you.culture == 4
          - count(the_rogue.home) == 2
          - miner.progress == 1
          - scout.progress == 2

  the_hollow_court:
    like: a_colony_die_at_each_level
    given:
      - set: {the_rogue.mat: the_hollow_court}
    then:
      - expect:
          - you.energy == 3
          - you.culture == 4
          - miner.progress == 1
          - hymn in the_rogue.colonies

  the_long_night:
    like: a_colony_die_at_each_level
    given:
      - set: {the_rogue.mat: the_long_night}
    then:
      - expect:
          - you.energy == 4
          - miner in you.home
          - hymn in the_rogue.colonies
          - count(the_rogue.home) == 2
