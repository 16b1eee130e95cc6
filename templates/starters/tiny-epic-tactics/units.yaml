# A unit's rules text is made from its abilities, so the card always says what the game does.
cards:
  shieldbearer:
    kind: fighter
    name: Shieldbearer
    count: 2
    max_health: 10
    movement: 3
    melee: {damage: 3, dice: 2}
    talent: Raised Shield
    abilities:
      - when: this_is_shot_at
        do:
          - prevent_damage: 1

  poacher:
    kind: rogue
    name: Poacher
    count: 2
    max_health: 7
    movement: 4
    melee: {damage: 1, dice: 1}
    missile: {damage: 2, range: 4, dice: 2, ammo: 5}
    talent: Lie in Wait
    abilities:
      - when: this_attacks
        if: stands_in(this, forest)
        do:
          - add_damage: 1

  hedge_witch:
    kind: wizard
    name: Hedge Witch
    count: 2
    max_health: 6
    movement: 3
    melee: {damage: 1, dice: 1}
    spell: {name: Thorn, type: bolt, range: 3, mana: 8}
    spell_effect:
      - strike: {amount: 2, per_power: 1, to: target}

  mountain_goat:
    kind: beast
    name: Mountain Goat
    count: 2
    max_health: 8
    movement: 5
    melee: {damage: 2, dice: 3}
    keywords: [climber]
