# The uncanny: time that has backed up and gone off.
encounters:
  corpse_candle:
    kind: combat
    name: Corpse Candle
    flavor: It is looking for somebody to be the death of, and has lost the address.
    deck: purple
    difficulty: 1
    value: 5
    keys: {courage: 1, practicality: 1, magic: 1}
    attacks:
      0-3:
        - gain: {you.terror: 1}
      4+:
        - damage: 1
    opportunity:
      - gain: {you.terror: 1}
    won:
      - gain: {each_member.experience: 1}
      - receive: {magic: 1}

  empty_oilskins:
    kind: combat
    name: Empty Oilskins
    flavor: They have come home without him, and want their tea.
    deck: purple
    difficulty: 1
    value: 6
    traits: [dreadful]
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0+:
        - damage: 1
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1}
      - receive: {magic: 1}

  a_spoilt_afternoon:
    kind: combat
    name: A Spoilt Afternoon
    flavor: It should have happened three weeks ago, and has gone green at the edges.
    deck: purple
    difficulty: 1
    value: 5
    keys: {aggression: 1, courage: 1, magic: 1}
    attacks:
      0-1:
        - damage: 1
        - gain: {you.terror: 1}
      2+:
        - lose: {you.energy: 1}
    opportunity:
      - lose: {you.energy: 1}
    won:
      - gain: {each_member.experience: 1}
      - receive: {magic: 1}

  figurehead:
    kind: combat
    name: Figurehead
    flavor: She has dragged herself for miles by the chin, and is still smiling.
    deck: purple
    difficulty: 2
    value: 9
    traits: [dreadful]
    keys: {aggression: 1, practicality: 1, magic: 1}
    attacks:
      0-4:
        - damage: 1
        - gain: {you.terror: 1}
      5+:
        - damage: 2
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1}
      - receive: {magic: 2}

  undertow:
    kind: combat
    name: Undertow
    flavor: It has nothing to be under.
    deck: purple
    difficulty: 2
    value: 8
    traits: [relentless]
    keys: {courage: 1, practicality: 1, magic: 1}
    attacks:
      0-3:
        - damage: 1
        - discard: 1
      4+:
        - damage: 1
        - remove_markers: 1
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 2}
      - receive: {magic: 1}

  yourself_on_thursday:
    kind: combat
    name: Yourself, on Thursday
    flavor: You look terrible, and you seem to blame you.
    deck: purple
    difficulty: 3
    value: 12
    traits: [dreadful]
    keys: {aggression: 1, courage: 1, practicality: 1}
    multiplier: {free: 2}
    attacks:
      0-6:
        - damage: 2
        - gain: {you.terror: 1}
      7+:
        - damage: 2
        - remove_markers: 1
    opportunity:
      - gain: {you.terror: 2}
    won:
      - gain: {each_member.experience: 2}
      - receive: {magic: 2}

  the_bailiffs_man:
    kind: combat
    name: The Bailiff's Man
    flavor: Mostly twine, and keen to get on.
    deck: purple
    difficulty: 3
    value: 12
    keys: {aggression: 1, courage: 2, magic: 1}
    attacks:
      0-4:
        - damage: 1
        - lose: {you.wealth: 1}
      5-8:
        - damage: 2
        - lose: {you.food: 1}
      9+:
        - damage: 2
    opportunity:
      - lose_items: 1
    won:
      - gain: {each_member.experience: 2}
      - draw_items: 1

  the_eighty_tides:
    kind: combat
    name: The Eighty Tides
    flavor: All those that were not let in, walking one behind another.
    deck: purple
    difficulty: 4
    value: 19
    traits: [dreadful]
    keys: {courage: 2, practicality: 1, magic: 1}
    attacks:
      0-6:
        - damage: 2
        - gain: {you.terror: 1}
      7-13:
        - damage: 2
        - remove_markers: 1
      14+:
        - damage: 3
    opportunity:
      - damage: 2
      - gain: {you.terror: 1}
    won:
      - gain: {each_member.experience: 3}
      - receive: {magic: 3}

  ten_to_six:
    kind: combat
    name: Ten to Six
    flavor: The moment itself, worn through, with something looking out of the hole.
    deck: purple
    difficulty: 4
    value: 16
    traits: [ambush, fast]
    keys: {aggression: 2, courage: 1, magic: 1}
    attacks:
      0-8:
        - damage: 2
        - gain: {you.terror: 1}
      9+:
        - damage: 2
        - remove_markers: 2
    opportunity:
      - gain: {you.terror: 2}
    won:
      - gain: {each_member.experience: 3}
      - lose: {each_member.terror: 2}
