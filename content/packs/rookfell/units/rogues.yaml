cards:
  nettle:
    kind: rogue
    name: Nettle
    art: art/nettle.svg
    flavor: It only stings for the rest of the week.
    max_health: 6
    movement: 4
    melee: {damage: 1, dice: 1}
    missile: {damage: 2, range: 3, dice: 2, ammo: 5}
    talent: Hedge Remedies
    abilities:
      - when: this_hits
        if: is_wounded(target)
        do:
          - weaken: target

  corvin:
    kind: rogue
    name: Corvin Steeplejack
    art: art/corvin.svg
    flavor: He mends roofs, and remembers the view.
    max_health: 7
    movement: 4
    melee: {damage: 2, dice: 1}
    missile: {damage: 2, range: 4, dice: 2, ammo: 6}
    keywords: [climber]
    talent: Plumb Line
    abilities:
      - when: this_attacks
        if: is_above(this, target)
        do:
          - add_damage: 1

  pell:
    kind: rogue
    name: Pell the Eel
    art: art/pell.svg
    flavor: Caught eleven times. Kept none.
    max_health: 7
    movement: 5
    melee: {damage: 2, dice: 1}
    missile: {damage: 2, range: 3, dice: 1, ammo: 4}
    keywords: [swimmer]
    talent: Wriggle Free
    abilities:
      - when: this_is_hit_in_melee
        do:
          - advance: {unit: this, points: 2}

  wren:
    kind: rogue
    name: Wren Halfpenny
    art: art/wren.svg
    flavor: She counts her arrows out, and yours back in.
    max_health: 6
    movement: 4
    melee: {damage: 2, dice: 0}
    missile: {damage: 3, range: 4, dice: 3, ammo: 6}
    talent: Finders Keepers
    abilities:
      - when: this_captures
        do:
          - refill: this
          - draw: 1
