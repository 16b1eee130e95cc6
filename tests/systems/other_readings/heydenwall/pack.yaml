format: 1
title: The other reading of each rule that the rulebook leaves open
extends: [../../../../content/systems/heydenwall/tests]

terms:
  unseen_blows_are_parried: {override: true, is: false}
  backers_help_a_defender: {override: true, is: true}

tests:
  a_figure_cannot_parry_what_it_cannot_see:
    given:
      - stand: {figure: ralf, x: 20}
      - stand: {figure: bram, x: 24, turned: 180}
      - stand: {figure: bess, x: 80}
      - ready
    start:
      - attack: {attacker: ralf, defender: bram}
    dice: [3, 4]
    then:
      - expect: bram in blues.fallen
  backers_help_a_defender:
    given:
      - stand: {figure: ralf, x: 20}
      - stand: {figure: bram, x: 24}
      - stand: {figure: rhea, x: 22, y: 23}
      - ready
    start:
      - attack: {attacker: bram, defender: ralf}
    dice: [3, 3]
    then:
      - logged: 3 against 4
