# The wilds: what the sea left behind.
encounters:
  shore_crabs:
    kind: combat
    name: Shore Crabs
    flavor: They have had the run of the place for forty days, and have got above themselves.
    deck: green
    difficulty: 1
    value: 5
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-3:
        - damage: 1
      4+:
        - remove_markers: 1
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1}
      - receive: {food: 1}

  black_backed_gull:
    kind: combat
    name: Black-Backed Gull
    flavor: It has had no fish since the fourth, and has been thinking about eyes.
    deck: green
    difficulty: 1
    value: 5
    traits: [fast]
    keys: {aggression: 1, practicality: 1}
    attacks:
      0+:
        - damage: 1
    opportunity:
      - damage: 1
      - lose: {you.food: 1}
    won:
      - gain: {each_member.experience: 1}
      - receive: {food: 1}

  razor_bed:
    kind: combat
    name: Razor Bed
    flavor: You notice the little keyholes in the sand when you are in the middle of them.
    deck: green
    difficulty: 1
    value: 6
    traits: [ambush]
    keys: {courage: 1, practicality: 1, magic: 1}
    attacks:
      0-1:
        - damage: 2
      2+:
        - damage: 1
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1}
      - receive: {food: 2}

  fish_quay_dogs:
    kind: combat
    name: Fish-Quay Dogs
    flavor: They used to live on what was dropped. They are prepared to drop you.
    deck: green
    difficulty: 2
    value: 9
    traits: [relentless]
    keys: {aggression: 1, courage: 1}
    attacks:
      0-4:
        - damage: 2
      5+:
        - damage: 1
        - lose: {you.food: 1}
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 1}
      - receive: {food: 2}

  walking_skate:
    kind: combat
    name: Walking Skate
    flavor: It has worked out how, and wears a dreadful little smile.
    deck: green
    difficulty: 2
    value: 8
    keys: {aggression: 1, courage: 2, practicality: 1}
    attacks:
      0-3:
        - damage: 2
      4+:
        - damage: 1
        - remove_markers: 1
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1}
      - receive: {food: 3}

  angler_in_the_fog:
    kind: combat
    name: Angler in the Fog
    flavor: A lighted window, a cottage door, and rather a lot of teeth in the porch.
    deck: green
    difficulty: 3
    value: 12
    traits: [ambush]
    keys: {courage: 1, practicality: 1, magic: 1}
    attacks:
      0-4:
        - damage: 3
      5-8:
        - damage: 2
      9+:
        - damage: 1
        - gain: {you.terror: 1}
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 2}
      - receive: {food: 2}

  the_oldest_lobster:
    kind: combat
    name: The Oldest Lobster
    flavor: He has eaten everyone who ever came to measure him.
    deck: green
    difficulty: 3
    value: 14
    keys: {aggression: 2, practicality: 1}
    attacks:
      0-7:
        - damage: 2
        - remove_markers: 1
      8+:
        - damage: 2
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 2}
      - receive: {food: 4}

  stranded_kraken:
    kind: combat
    name: Stranded Kraken
    flavor: Most of it is a mile away. This end has found you.
    deck: green
    difficulty: 4
    value: 19
    traits: [dreadful, relentless]
    keys: {aggression: 2, courage: 2, magic: 1}
    attacks:
      0-6:
        - damage: 2
      7-13:
        - damage: 2
        - discard: 1
      14+:
        - damage: 3
    opportunity:
      - damage: 3
    won:
      - gain: {each_member.experience: 3}
      - receive: {food: 5}

  sand_sharks:
    kind: combat
    name: Sand Sharks
    flavor: They could not wait for the water, and have gone on without it.
    deck: green
    difficulty: 4
    value: 16
    traits: [fast]
    keys: {aggression: 1, courage: 2, practicality: 2}
    attacks:
      0-7:
        - damage: 3
      8+:
        - damage: 2
        - remove_markers: 1
    opportunity:
      - damage: 3
    won:
      - gain: {each_member.experience: 3}
      - receive: {food: 4}
