# These belong to no deck. The journal calls for them by name, and events bring the Bailiff.
encounters:
  gannet_mob:
    kind: combat
    name: Gannet Mob
    flavor: They take it in turns, from a height.
    value: 5
    traits: [fast]
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-3:
        - damage: 1
      4+:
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
    value: 9
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-4:
        - damage: 2
      5+:
        - damage: 1
    opportunity:
      - damage: 1

  creek_conger:
    kind: combat
    name: Creek Conger
    flavor: Six feet of neck.
    value: 8
    traits: [ambush]
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-3:
        - damage: 2
      4+:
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
    value: 6
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-4:
        - damage: 1
      5+:
        - damage: 1
        - lose: {you.food: 1}
    opportunity:
      - damage: 1

  mr_lovely:
    kind: combat
    name: Mr Lovely
    flavor: He has chosen the long-handled one.
    value: 11
    keys: {aggression: 1, courage: 1, practicality: 2}
    attacks:
      0-4:
        - damage: 1
      5-8:
        - damage: 2
      9+:
        - damage: 3
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 1}

  strangling_wrack:
    kind: combat
    name: Strangling Wrack
    flavor: It only wants you to stay.
    value: 10
    traits: [relentless]
    keys: {aggression: 1, practicality: 1, magic: 1}
    attacks:
      0-5:
        - damage: 1
        - discard: 1
      6+:
        - damage: 2
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1}

  anchor_crab:
    kind: combat
    name: The Anchor Crab
    flavor: A householder, disturbed.
    value: 15
    keys: {aggression: 2, courage: 1, practicality: 1}
    attacks:
      0-5:
        - damage: 2
        - remove_markers: 1
      6-10:
        - damage: 2
      11+:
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
    value: 20
    traits: [dreadful, relentless]
    keys: {aggression: 1, courage: 1, practicality: 1, magic: 1}
    attacks:
      0-7:
        - damage: 2
      8-14:
        - damage: 2
        - gain: {you.terror: 1}
      15+:
        - damage: 2
        - remove_markers: party_size
    opportunity:
      - damage: 2

  the_bailiff:
    kind: guardian
    name: The Sea's Bailiff
    flavor: Nine feet of old rope, in a hat. It is nothing personal.
    value: 15
    traits: [dreadful]
    keys: {aggression: 1, courage: 1, practicality: 1, magic: 1}
    attacks:
      0-4:
        - damage: 2
        - lose: {you.wealth: 1}
      5-10:
        - damage: 2
      11+:
        - damage: 2
        - remove_markers: party_size
    opportunity:
      - damage: 1
      - lose: {you.food: 1}
    won:
      - gain: {each_member.experience: 2}
      - read: book.bailiff_beaten
