cards:
  sabeth:
    kind: wizard
    name: Sabeth Cinderwick
    art: art/sabeth.svg
    flavor: Barred from every thatched inn on the fell.
    max_health: 6
    movement: 3
    melee: {damage: 1, dice: 1}
    spell: {name: Wickfire, type: bolt, range: 4, mana: 8}
    spell_effect:
      - strike: {amount: 2, per_power: 1, to: target}
    talent: Still Smouldering
    abilities:
      - when: this_is_hit_in_melee
        do:
          - damage: {amount: 1, to: attacker}

  orrin:
    kind: wizard
    name: Orrin Weathereye
    art: art/orrin.svg
    flavor: His forecasts are more in the way of threats.
    max_health: 6
    movement: 3
    melee: {damage: 1, dice: 1}
    spell: {name: Hailstones, type: blast, range: 3, mana: 8}
    spell_effect:
      - blast_area: {amount: 1, per_power: 1, around: target}
    talent: Sudden Gust
    abilities:
      - when: this_is_hit
        do:
          - knock_back: attacker

  mother_yarrow:
    kind: wizard
    name: Mother Yarrow
    art: art/yarrow.svg
    flavor: This will hurt, and it will be your own fault.
    max_health: 8
    movement: 3
    melee: {damage: 2, dice: 2}
    spell: {name: Knitbone, type: boon, range: 3, mana: 9}
    spell_effect:
      - heal: {unit: target, amount: 2, per_power: 1}
      - cure: target
    talent: Own Medicine
    abilities:
      - when: your_turn_starts
        if: stands_in(this, forest)
        do:
          - heal: {unit: this, amount: 2}

  quill:
    kind: wizard
    name: Quill the Unlicensed
    art: art/quill.svg
    flavor: He reads the small print aloud until you drop.
    max_health: 7
    movement: 4
    melee: {damage: 2, dice: 1}
    spell: {name: Eviction, type: hex, range: 4, mana: 6}
    spell_effect:
      - weaken: target
      - shove: {unit: target, spaces: 1, per_power: 1}
    talent: Takes Notes
    abilities:
      - when: this_is_hit
        do:
          - draw: 1
