cards:
  # One of each class, with a copy for every player.
  guard:
    kind: fighter
    count: 4
    max_health: 10
    movement: 3
    melee: {damage: 3, dice: 0}
  archer:
    kind: rogue
    count: 4
    max_health: 10
    movement: 3
    melee: {damage: 1, dice: 0}
    missile: {damage: 2, range: 3, dice: 2, ammo: 4}
  mage:
    kind: wizard
    count: 4
    max_health: 10
    movement: 3
    melee: {damage: 1, dice: 0}
    spell: {name: Spark, type: bolt, range: 3, mana: 6}
    spell_effect:
      - strike: {amount: 1, per_power: 1, to: target}
  ram:
    kind: beast
    count: 4
    max_health: 10
    movement: 3
    melee: {damage: 2, dice: 2}

  # These have no class, and so are never dealt.
  dummy:
    kind: unit
    max_health: 10
    movement: 3
  goat:
    like: dummy
    keywords: [climber, swimmer]
  healer:
    like: dummy
    melee: {damage: 1, dice: 0}
    spell: {name: Mend, type: boon, range: 3, mana: 6}
    spell_effect:
      - heal: {unit: target, amount: 1, per_power: 1}
      - cure: target
  stormer:
    like: dummy
    spell: {name: Storm, type: blast, range: 3, mana: 6}
    spell_effect:
      - blast_area: {amount: 2, around: target}
  poisoner:
    like: dummy
    melee: {damage: 1, dice: 0}
    abilities:
      - when: this_hits
        do:
          - weaken: target
  hedgehog:
    like: dummy
    melee: {damage: 1, dice: 0}
    abilities:
      - when: this_is_hit
        do:
          - damage: {amount: 2, to: attacker}
  tortoise:
    like: dummy
    abilities:
      - when: this_is_attacked
        do:
          - prevent_damage: 1
      - when: this_is_damaged
        do:
          - damage: {amount: 1, to: an_enemy_within(1)}
          - weaken: an_enemy

  parry:
    kind: tactic
    count: 9
    abilities:
      - when: you_are_attacked
        do:
          - prevent_damage: 2
  bandage:
    kind: tactic
    count: 0
    abilities:
      - when: your_turn
        do:
          - heal: {unit: allies, amount: 1}
