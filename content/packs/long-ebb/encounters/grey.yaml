# People, at their worst.
encounters:
  man_with_a_barrow:
    kind: combat
    name: Man With a Barrow
    flavor: He thinks that you have come about the barrow.
    deck: grey
    difficulty: 1
    value: 5
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-1:
        - damage: 2
      2+:
        - damage: 1
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1}
      - receive: {wealth: 1}

  idle_fishermen:
    kind: combat
    name: Idle Fishermen
    flavor: Forty days ashore, and you looked at one of them.
    deck: grey
    difficulty: 1
    value: 6
    keys: {aggression: 1, courage: 1}
    attacks:
      0-4:
        - damage: 1
      5+:
        - damage: 1
        - remove_markers: 1
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1, each_member.reputation: 1}

  copper_thief:
    kind: combat
    name: Copper Thief
    flavor: She has a ship's bottom rolled up under one arm.
    deck: grey
    difficulty: 1
    value: 5
    traits: [fast]
    keys: {courage: 1, practicality: 1}
    attacks:
      0-3:
        - damage: 1
      4+:
        - lose: {you.wealth: 1}
    opportunity:
      - lose: {you.wealth: 1}
    won:
      - gain: {each_member.experience: 1}
      - draw_craftable

  claim_jumpers:
    kind: combat
    name: Claim Jumpers
    flavor: They have pegged out the bit that you are standing on.
    deck: grey
    difficulty: 2
    value: 9
    keys: {aggression: 1, courage: 1, practicality: 2}
    attacks:
      0-3:
        - damage: 2
      4+:
        - damage: 1
        - discard: 1
    opportunity:
      - damage: 1
      - lose: {you.wealth: 1}
    won:
      - gain: {each_member.experience: 1}
      - receive: {wealth: 2}

  three_of_the_forty_one:
    kind: combat
    name: Three of the Forty-One
    flavor: They have flour sacks over their heads. You know them by their boots.
    deck: grey
    difficulty: 2
    value: 9
    traits: [ambush]
    keys: {aggression: 1, courage: 1, practicality: 1}
    attacks:
      0-5:
        - damage: 1
        - gain: {you.terror: 1}
      6+:
        - damage: 2
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 2}
      - receive: {food: 1}

  gaults_surveyors:
    kind: combat
    name: Gault's Surveyors
    flavor: The chain is sixty-six feet long and they know how to swing it.
    deck: grey
    difficulty: 3
    value: 12
    keys: {aggression: 2, courage: 1, practicality: 1}
    attacks:
      0-6:
        - damage: 2
      7+:
        - damage: 2
        - remove_markers: 2
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 2}
      - receive: {wealth: 2}

  the_press_gang:
    kind: combat
    name: The Press Gang
    flavor: There is no navy to speak of, at present, but they have a quota.
    deck: grey
    difficulty: 3
    value: 14
    traits: [relentless]
    keys: {aggression: 1, courage: 2}
    attacks:
      0-7:
        - damage: 2
      8+:
        - damage: 2
        - lose: {you.energy: 1}
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 2}
      - draw_items: 1

  the_dry_brethren:
    kind: combat
    name: The Dry Brethren
    flavor: It is written that there shall be no more sea, and they will not have it spoiled.
    deck: grey
    difficulty: 4
    value: 18
    traits: [dreadful]
    keys: {aggression: 2, courage: 2, magic: 1}
    attacks:
      0-8:
        - damage: 2
      9+:
        - damage: 3
    opportunity:
      - damage: 2
      - gain: {you.terror: 1}
    won:
      - gain: {each_member.experience: 3}
      - receive: {magic: 2}

  captain_sundays_land_pirates:
    kind: combat
    name: Captain Sunday's Land Pirates
    flavor: She has put wheels on the sloop.
    deck: grey
    difficulty: 4
    value: 18
    traits: [fast, relentless]
    keys: {aggression: 1, courage: 2, practicality: 2}
    attacks:
      0-6:
        - damage: 3
      7-13:
        - damage: 2
      14+:
        - damage: 2
        - remove_markers: 2
    opportunity:
      - damage: 2
      - lose: {you.wealth: 2}
    won:
      - gain: {each_member.experience: 3}
      - receive: {wealth: 4}
