cards:
  old_tusk:
    kind: beast
    name: Old Tusk
    art: art/tusk.svg
    flavor: Three spears in him, and all three owners missing.
    max_health: 11
    movement: 4
    melee: {damage: 2, dice: 3}
    talent: Seeing Red
    abilities:
      - when: this_attacks
        if: is_wounded(this)
        do:
          - add_damage: 2

  greymantle:
    kind: beast
    name: Greymantle
    art: art/greymantle.svg
    flavor: The shepherds leave one out for her, and count it cheap.
    max_health: 8
    movement: 5
    melee: {damage: 3, dice: 1}
    talent: Bite and Away
    abilities:
      - when: this_captures
        do:
          - heal: {unit: this, amount: 3}
          - advance: {unit: this, points: 3}

  the_alderman:
    kind: beast
    name: The Alderman
    art: art/alderman.svg
    flavor: He has sat on the same seat for ninety years.
    max_health: 10
    movement: 3
    melee: {damage: 2, dice: 2}
    missile: {damage: 2, range: 2, dice: 1, ammo: 4}
    keywords: [swimmer]
    talent: Warts and All
    abilities:
      - when: this_is_hit_in_melee
        do:
          - weaken: attacker

  king_rook:
    kind: beast
    name: King Rook
    art: art/rook.svg
    flavor: Whoever wins the fell, he dines.
    max_health: 7
    movement: 6
    melee: {damage: 2, dice: 2}
    keywords: [climber]
    talent: Wingbeat
    abilities:
      - when: this_moves
        do:
          - knock_back: enemies_next_to(this)
