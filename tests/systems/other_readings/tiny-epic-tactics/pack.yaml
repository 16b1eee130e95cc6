format: 1
title: The other reading of each rule that the rulebook leaves open
extends: [../../../../content/systems/tiny-epic-tactics/tests]

terms:
  ground_affects:
    override: true
    is: [blade, bow]
  portals_stop_a_push: {override: true, is: false}

tests:
  a_forest_is_no_cover_from_the_ballista:
    given:
      - {station: {unit: dummy, at: yard.E7}, as: hero}
      - {station: {unit: archer, at: yard.E5, seat: 2}, as: foe}
    start:
      - ballista_attack: {attacker: hero, target: foe}
    then:
      - pick: south
      - expect: foe.health == 9
      - asked: 2
  a_forest_is_no_cover_from_a_blast:
    given:
      - {station: {unit: dummy, at: yard.E5, seat: 2}, as: foe}
    start:
      - blast_area: {amount: 2, around: foe}
    then:
      - expect: foe.health == 8
  a_push_may_end_at_a_portal:
    given:
      - {station: {unit: dummy, at: yard.A3, seat: 2}, as: foe}
    start:
      - push: {unit: foe, spaces: 1, toward: south}
    then:
      - expect: foe.space == yard.A4 and foe.health == 10
