cards:
  brannoch:
    kind: fighter
    name: Brannoch the Door
    art: art/brannoch.svg
    flavor: He was hired to hold a gate, and took it with him.
    max_health: 11
    movement: 3
    melee: {damage: 3, dice: 2}
    talent: Oak and Iron
    abilities:
      - when: this_is_shot_at
        do:
          - prevent_damage: 1

  ysolde:
    kind: fighter
    name: Ysolde Longpike
    art: art/ysolde.svg
    flavor: She keeps everyone at twelve feet.
    max_health: 9
    movement: 4
    melee: {damage: 3, dice: 3}
    talent: Close the Trap
    abilities:
      - when: this_attacks
        if: is_flanked(target)
        do:
          - add_damage: 2

  maud:
    kind: fighter
    name: Maud Bellfounder
    art: art/maud.svg
    flavor: Every helmet has its note.
    max_health: 10
    movement: 3
    melee: {damage: 3, dice: 1}
    talent: Ring the Changes
    abilities:
      - when: this_hits_in_melee
        do:
          - damage: {amount: 1, to: enemies_next_to(this)}

  tace:
    kind: fighter
    name: Sergeant Tace
    art: art/tace.svg
    flavor: Dry socks have won more wars than courage.
    max_health: 9
    movement: 4
    melee: {damage: 3, dice: 1}
    missile: {damage: 2, range: 2, dice: 1, ammo: 3}
    talent: Look After Your Own
    abilities:
      - when: your_turn_starts
        do:
          - heal: {unit: allies_next_to(this), amount: 1}
