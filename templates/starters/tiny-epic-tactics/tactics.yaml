# `when` names the occasion on which a tactic can be played.
cards:
  quick_step:
    kind: tactic
    name: Quick Step
    count: 3
    symbol: boot
    abilities:
      - when: your_turn
        do:
          - advance: {unit: an_ally, points: 2}

  duck:
    kind: tactic
    name: Duck!
    count: 3
    symbol: shield
    abilities:
      - when: you_are_attacked
        do:
          - prevent_damage: 2

  pincer:
    kind: tactic
    name: Pincer
    count: 3
    symbol: sword
    abilities:
      - when: you_attack
        if: is_flanked(target)
        do:
          - add_damage: 2
