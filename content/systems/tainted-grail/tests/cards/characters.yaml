cards:
  rust: {kind: tray, energy: 6, health: 9, terror: 8, red_zone: 6}
  sea: {like: rust}
  moss: {like: rust}
  ash: {like: rust, energy: 5, health: 7}

  ada:
    kind: character
    number: 1
    tray: rust
    attributes: {aggression: 2, courage: 1, practicality: 1, caution: 1}
    resources: {food: 3, wealth: 1, magic: 2}
    action:
      name: Mend
      cost: {energy: 2}
      do:
        - gain: {you.health: 1}
    flaw: Hates the marsh
    abilities:
      - when: night_falls
        if: you.location == 103
        do:
          - lose: {you.wealth: 1}
  bram:
    kind: character
    number: 2
    tray: sea
    attributes: {empathy: 1, caution: 1, practicality: 2}
    resources: {food: 1, wealth: 1, magic: 1, reputation: 1}
  cora:
    kind: character
    number: 3
    tray: moss
    attributes: {spirituality: 2}
  dov:
    kind: character
    number: 4
    attributes: {courage: 2}

  jab:
    kind: combat_card
    tray: rust
    count: 15
    bonuses:
      free: [hit]
  sea_jab: {like: jab, tray: sea}
  moss_jab: {like: jab, tray: moss}
  ash_jab: {like: jab, tray: ash}
  cross: {like: jab, advanced: true, count: 10}
  hook: {kind: combat_card, character: ada, count: 15}

  nod:
    kind: diplomacy_card
    tray: rust
    count: 15
    bonuses:
      free: [up]
  sea_nod: {like: nod, tray: sea}
  moss_nod: {like: nod, tray: moss}
  ash_nod: {like: nod, tray: ash}
  smile: {like: nod, advanced: true, count: 10}
  wink: {kind: diplomacy_card, character: ada, count: 15}

  club:
    kind: item
    keywords: [weapon]
    abilities:
      - when: combat_starts
        do:
          - add_markers: 1
  spear: {kind: item, keywords: [weapon]}
  rope: {kind: item, craftable: true}
  bread:
    kind: item
    action:
      name: Eat the bread
      do:
        - gain: {you.food: 1}
        - use_up

  fury:
    kind: skill
    attribute: aggression
    other_side: menace
    abilities:
      - when: combat_starts
        do:
          - add_markers: 2
  menace: {kind: skill, attribute: aggression}
  grit:
    kind: skill
    attribute: aggression
    action:
      name: Steel yourself
      cost: {energy: 1}
      do:
        - lose: {you.terror: 1}

  old_song:
    kind: secret
    number: 1
    action:
      name: Sing
      do:
        - gain: {you.magic: 1}
  true_name: {kind: secret, number: 2, personal: true}
