# These belong to no deck. The journal calls for them by name, and events bring the Bailiff.
encounters:
  gannet_mob:
    kind: combat
    name: Gannet Mob
    flavor: They take it in turns, from a height.
    value: 4
    traits: [fast]
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-2:
        - damage: 1
      3+:
        - damage: 1
        - remove_markers: 1
    opportunity:
      - damage: 1
    won:
      - receive: {food: 1}

  stone_carters:
    kind: combat
    name: Stone Carters
    flavor: They are paid by the load, and you are holding one up.
    value: 7
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-3:
        - damage: 2
      4+:
        - damage: 1
    opportunity:
      - damage: 1

  creek_conger:
    kind: combat
    name: Creek Conger
    flavor: Six feet of neck.
    value: 6
    traits: [ambush]
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-2:
        - damage: 2
      3+:
        - damage: 1
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1}
      - receive: {food: 2}

  hold_rats:
    kind: combat
    name: Rats in the Hold
    flavor: The only ones who came well out of it.
    value: 5
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-3:
        - damage: 1
      4+:
        - damage: 1
        - forfeit: {food: 1}
    opportunity:
      - damage: 1

  mr_lovely:
    kind: combat
    name: Mr Lovely
    flavor: He has chosen the long-handled one.
    value: 9
    keys: {aggression: 1, courage: 1, practicality: 2}
    attacks:
      0-3:
        - damage: 1
      4-6:
        - damage: 2
      7+:
        - damage: 3
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 1}

  strangling_wrack:
    kind: combat
    name: Strangling Wrack
    flavor: It only wants you to stay.
    value: 8
    traits: [relentless]
    keys: {aggression: 1, practicality: 1, magic: 1}
    attacks:
      0-4:
        - damage: 1
        - discard: 1
      5+:
        - damage: 2
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1}

  anchor_crab:
    kind: combat
    name: The Anchor Crab
    flavor: A householder, disturbed.
    value: 12
    keys: {aggression: 2, courage: 1, practicality: 1}
    attacks:
      0-4:
        - damage: 1
        - remove_markers: 1
      5-8:
        - damage: 2
      9+:
        - damage: 3
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 2}
      - receive: {food: 3}

  the_arrears:
    kind: combat
    name: The Arrears
    flavor: Everything that Marram owes, with interest, standing up.
    value: 16
    traits: [dreadful, relentless]
    keys: {aggression: 1, courage: 1, practicality: 1, magic: 1}
    attacks:
      0-5:
        - damage: 2
      6-11:
        - damage: 2
        - gain: {you.terror: 1}
      12+:
        - damage: 3
        - remove_markers: 1
    opportunity:
      - damage: 2

  the_bailiff:
    kind: guardian
    name: The Sea's Bailiff
    flavor: Nine feet of old rope, in a hat. It is nothing personal.
    value: 12
    traits: [dreadful]
    keys: {aggression: 1, courage: 1, practicality: 1, magic: 1}
    attacks:
      0-3:
        - damage: 1
        - forfeit: {wealth: 1}
      4-8:
        - damage: 2
      9+:
        - damage: 2
        - remove_markers: 1
    opportunity:
      - damage: 1
      - forfeit: {food: 1}
    won:
      - gain: {each_member.experience: 2}
      - read: book.bailiff_beaten
