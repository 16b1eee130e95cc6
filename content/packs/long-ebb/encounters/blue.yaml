# Meetings that do not come to blows.
encounters:
  a_helpful_neighbour:
    kind: diplomacy
    name: A Helpful Neighbour
    flavor: She wonders whether you would not be happier asking about something else.
    deck: blue
    difficulty: 1
    keys: {empathy: 1, caution: 1, spirituality: 1}
    slots_above: 3
    stages:
      - name: Accept a cup of tea
        sway: {empathy: 2, caution: 1, spirituality: 1}
        response:
          - lower_affinity: 1
    won:
      - gain: {each_member.experience: 1}
      - receive: {food: 1}
    lost:
      - gain: {each_member.terror: 1}

  child_with_a_question:
    kind: diplomacy
    name: Child With a Question
    flavor: He wants to know when Pim is coming back from her cousins'. She has his knife.
    deck: blue
    difficulty: 1
    keys: {empathy: 1, spirituality: 1}
    avoid:
      cost: {food: 1}
    slots_above: 3
    stages:
      - name: Find something true to say
        sway: {empathy: 2, caution: 1, spirituality: 1}
        response:
          - lower_affinity: 1
    won:
      - gain: {each_member.experience: 1, each_member.reputation: 1}
    lost:
      - gain: {each_member.terror: 1}

  a_rock_pool:
    kind: happening
    name: A Rock Pool
    flavor: One yard of the real sea, with a shrimp in it. You all sit round.
    deck: blue
    difficulty: 1
    effect:
      - lose: {each_member.terror: 1}

  the_excise_man:
    kind: diplomacy
    name: The Excise Man
    flavor: Everything below high-water mark is wreck, and dutiable. That includes you.
    deck: blue
    difficulty: 2
    keys: {empathy: 1, caution: 1}
    avoid:
      cost: {wealth: 1}
    approaches: [reason, guile]
    stages:
      - name: Dispute the high-water mark
        approach: reason
        sway: {empathy: 1, caution: 2, spirituality: 1}
        response:
          - lower_affinity: 1
      - name: Declare yourselves ballast
        approach: guile
        sway: {empathy: 2, caution: 1, spirituality: -1}
        response:
          - lower_affinity: 1
    won:
      - gain: {each_member.experience: 1}
      - receive: {wealth: 2}
    lost:
      - lose: {each_member.wealth: 2}

  a_widow_digging:
    kind: diplomacy
    name: A Widow, Digging
    flavor: He went down about here, in the year of the comet. She has brought his slippers.
    deck: blue
    difficulty: 2
    keys: {empathy: 1, spirituality: 1, magic: 1}
    avoid:
      cost: {energy: 1}
    stages:
      - name: Take the spade from her
        sway: {empathy: 2, caution: 1, spirituality: 2}
        response:
          - lower_affinity: 1
          - gain: {you.terror: 1}
    won:
      - gain: {each_member.experience: 2, each_member.reputation: 1}
    lost:
      - gain: {each_member.terror: 1}

  mermaid_in_a_puddle:
    kind: diplomacy
    name: Mermaid in a Puddle
    flavor: She is managing perfectly well, thank you, and does not care to be looked at.
    deck: blue
    difficulty: 3
    keys: {empathy: 1, caution: 2, spirituality: 1}
    avoid:
      cost: {food: 1}
    slots_above: 3
    stages:
      - name: Talk about the weather
        sway: {empathy: 1, caution: 2, spirituality: 1}
        response:
          - lower_affinity: 1
      - name: Mention a larger puddle
        sway: {empathy: 2, caution: 1, spirituality: 1}
        response:
          - lower_affinity: 1
          - damage: 1
    won:
      - gain: {each_member.experience: 2}
      - receive: {magic: 2}
    lost:
      - gain: {each_member.terror: 2}

  trippers:
    kind: diplomacy
    name: Trippers
    flavor: >-
      They have come from the county town to see the disaster, and find it smaller than they were
      told.
    deck: blue
    difficulty: 3
    keys: {empathy: 1, caution: 1, spirituality: 2}
    avoid:
      cost: {reputation: 1}
    approaches: [kindness, threats]
    slots_above: 5
    stages:
      - name: Show them the way home
        approach: kindness
        sway: {empathy: 2, caution: 1, spirituality: 1}
        response:
          - lower_affinity: 1
      - name: Describe the tide
        approach: threats
        sway: {empathy: -1, caution: 2, spirituality: 2}
        response:
          - lower_affinity: 1
    won:
      - gain: {each_member.experience: 2}
      - receive: {wealth: 3}
    lost:
      - lose: {each_member.energy: 1}

  the_commissioner:
    kind: diplomacy
    name: The Commissioner
    flavor: The matter is receiving attention. He is the attention.
    deck: blue
    difficulty: 4
    keys: {empathy: 2, caution: 1, magic: 1}
    avoid:
      cost: {wealth: 3}
    stages:
      - name: Get him to look up
        sway: {empathy: 1, caution: 2, spirituality: 1}
        response:
          - lower_affinity: 1
          - discard: 1
      - name: Get him to sign
        sway: {empathy: 2, caution: 2, spirituality: 1}
        response:
          - lower_affinity: 2
    won:
      - gain: {each_member.experience: 3}
      - receive: {food: 3, wealth: 2}
    lost:
      - lose: {each_member.reputation: 2}
      - lose: {each_member.energy: 1}

  the_moon_in_person:
    kind: diplomacy
    name: The Moon, in Person
    flavor: She has been pulling for seven weeks, and has come down to see what it is caught on.
    deck: blue
    difficulty: 4
    keys: {empathy: 1, spirituality: 2, magic: 1}
    avoid:
      cost: {magic: 2}
    stages:
      - name: Bear being looked at
        sway: {empathy: 1, caution: 1, spirituality: 2}
        response:
          - lower_affinity: 1
          - gain: {you.terror: 1}
      - name: Ask for a few more days
        sway: {empathy: 2, caution: 1, spirituality: 2}
        response:
          - lower_affinity: 2
    won:
      - gain: {each_member.experience: 3}
      - turn_dial: {at: 114, days: 2}
    lost:
      - gain: {each_member.terror: 2}
