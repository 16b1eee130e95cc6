#   105
#   102 - 106
#   101 - 103 - 107      103 and 106 touch, but no keys join them
maps:
  isle:
    shape: places
    starts: [101]
    places:
      101:
        kind: location
        name: Home
        north: 102
        east: 103
        journal: home
        menhir:
          cost: {energy: 3, magic: 1}
        action:
          name: Fish
          cost: {energy: 2}
          once_a_day: true
          do:
            - receive: {food: 2}
      102:
        kind: location
        name: Wood
        north: 105
        east: 106
        south: 101
        dream: sleep.dream
        nightmare: sleep.nightmare
        action:
          name: Hunt
          cost: {energy: 1}
          do:
            - encounter: rat
      103:
        kind: location
        name: Marsh
        east: 107
        west: 101
        arrival:
          - gain: {each_member.terror: 1}
        menhir:
          cost: {energy: 1}
          needs: has(old_song)
      105: {kind: location, name: Peak, south: 102}
      106: {kind: location, name: Ford, west: 102}
      107: {kind: location, name: Shore, west: 103}
      122:
        kind: location
        name: Burnt Wood
        replaces: 102
        north: 105
        east: 106
        south: 101

state:
  gate_open: {type: flag}
  bell:
    type: parts
    parts: 5
    when:
      - if: count(bell) >= 3
        read: sleep.tolling

journal:
  home:
    paragraphs:
      yard:
        text: A yard.
        choices:
          - id: open_gate
            text: Open the gate
            if: not gate_open
            do:
              - set: {gate_open: true}
            end: back
          - id: go_through
            text: Go through the gate
            if: gate_open
            end: victory
          - id: dig
            text: Dig
            cost:
              pay_each: {energy: 1}
            do:
              - lose: {each_member.health: 1}
              - receive: {wealth: 3}
            end: back
          - id: climb
            text: Climb the wall
            if: any_member(courage >= 1)
            goto: wall
          - id: sneak
            text: Sneak in
            if: every_member(courage >= 1)
            end: back
      wall:
        text: A wall.
        roll:
          plus: best(practicality)
          bands: {1-5: yard, 6+: loft}
      loft:
        text: A loft.
        do:
          - gain_secret: old_song
          - mark: {bell: [1, 2]}
        end: back
  sleep:
    paragraphs:
      dream: {text: A dream., end: back}
      nightmare: {text: A nightmare., end: back}
      tolling: {text: A bell tolls., end: back}

cards:
  chapter_one:
    kind: chapter
    number: 1
    start: 101
    events: [fog, errand, calm]
    difficulties: [1, 2]
    solo_difficulties: [1]
    first_encounters: [rat]
  chapter_two:
    kind: chapter
    number: 2
    start: 101
    events: [calm]
    difficulties: [2, 3]

  calm: {kind: event, count: 3}
  windfall:
    kind: event
    random: true
    effect:
      - gain: {each_member.wealth: 1}
  fog:
    kind: event
    all_day: true
    abilities:
      - when: party_travels
        do:
          - gain: {each_member.terror: 2}
  errand:
    kind: quest
    goal: Reach the ford.
    done_when: any(players, location == 106)
    completed:
      - gain: {everyone.reputation: 1}
    days: 2
    time_up:
      - lose: {everyone.wealth: 1}
