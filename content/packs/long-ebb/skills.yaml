# One two-sided card for each attribute.
cards:
  short_way_with_things:
    kind: skill
    name: Short Way With Things
    flavor: You have never seen the point of a second blow.
    attribute: aggression
    other_side: quarterdeck_voice
    abilities:
      - when: combat_starts
        do:
          - add_markers: 2

  quarterdeck_voice:
    kind: skill
    name: Quarterdeck Voice
    flavor: It was not meant for indoors.
    attribute: aggression
    abilities:
      - when: your_diplomacy_activation
        limit: 1
        do:
          - raise_affinity: 2

  good_listener:
    kind: skill
    name: Good Listener
    flavor: You say "Mm" and they tell you where the body is.
    attribute: empathy
    other_side: bedside_manner
    abilities:
      - when: diplomacy_starts
        do:
          - raise_affinity: 1
          - draw: 1

  bedside_manner:
    kind: skill
    name: Bedside Manner
    flavor: It is mostly a matter of sitting down.
    attribute: empathy
    action:
      name: Sit with them
      cost: {energy: 1}
      once_a_day: true
      do:
        - gain: {each_member.health: 1}
        - lose: {each_member.terror: 1}

  weathered:
    kind: skill
    name: Weathered
    flavor: It has all happened to you before, in sleet.
    attribute: courage
    other_side: sound_sleeper
    abilities:
      - when: enemy_attacks
        limit: 2
        do:
          - prevent_damage: 1

  sound_sleeper:
    kind: skill
    name: Sound Sleeper
    flavor: Whatever it is, it will be there in the morning.
    attribute: courage
    abilities:
      - when: night_falls
        do:
          - lose: {you.terror: 1}

  sand_sense:
    kind: skill
    name: Sand Sense
    flavor: You know which shine will bear.
    attribute: caution
    other_side: second_thoughts
    abilities:
      - when: you_travel
        limit: 1
        do:
          - gain: {you.energy: 1}

  second_thoughts:
    kind: skill
    name: Second Thoughts
    flavor: You have them first.
    attribute: caution
    abilities:
      - when: your_activation
        limit: 1
        do:
          - draw: 2

  beachcomber:
    kind: skill
    name: Beachcomber
    flavor: It is all beach now.
    attribute: practicality
    other_side: splice_and_make_do
    abilities:
      - when: you_explore
        limit: 1
        do:
          - gain: {you.food: 1}

  splice_and_make_do:
    kind: skill
    name: Splice and Make Do
    flavor: Any two things will join.
    attribute: practicality
    abilities:
      - when: your_activation
        limit: 2
        do:
          - gain_bolt

  tide_in_the_blood:
    kind: skill
    name: Tide in the Blood
    flavor: Twice a day you lean a little.
    attribute: spirituality
    other_side: grace_before_meat
    abilities:
      - when: day_breaks
        do:
          - gain: {you.magic: 1}

  grace_before_meat:
    kind: skill
    name: Grace Before Meat
    flavor: Even for kelp.
    attribute: spirituality
    abilities:
      - when: you_eat
        do:
          - gain: {you.health: 1}
