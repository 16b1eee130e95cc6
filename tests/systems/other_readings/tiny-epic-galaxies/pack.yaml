format: 1
title: The other reading of each rule that the rulebook leaves open
extends: [../../../../content/systems/tiny-epic-galaxies/tests]

terms:
  conversions_a_turn: {override: true, is: 9}
  turned_die_can_be_followed: {override: true, is: false}
  idle_colony_die_can_be_followed: {override: true, is: false}

tests:
  the_converter_has_no_limit_and_is_not_followed:
    given:
      - lay_table
      - set: {you.level: 4, others.culture: 5}
    start: [turn]
    dice: [economy, economy, diplomacy, move, move, move]
    then:
      - take: convert
      - pick: energy
      - pick: [economy, economy, diplomacy]
      - can_take: convert
        by: 1

  rogue_rolls_colony:
    scenario: solo_drill
    given:
      - lay_solo_table: drone
      - set: {the_rogue.level: 2, you.culture: 3}
    start:
      - rogue_die:
        by: the_rogue
    dice: [colony]
  an_idle_colony_die_is_not_followed:
    like: rogue_rolls_colony
    then:
      - asked: none
  one_that_does_something_is:
    like: rogue_rolls_colony
    given:
      - station: {at: ore, step: 1}
    then:
      - asked: 1
