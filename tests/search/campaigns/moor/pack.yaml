format: 1
title: Moor
extends: [tainted-grail]
scenarios:
  one:
    players: 1
    next: two
    do: [{play_chapter: c1}]
  two:
    players: 1
    next: three
    do: [{play_chapter: c2}]
  three:
    players: 1
    do: [{play_chapter: c3}]
state:
  bridge: flag
  trust: {type: number, max: 3}
  favours: {type: parts, parts: 3}
cards:
  c1: {kind: chapter, number: 1, start: 1, events: [q_hound], difficulties: [1]}
  c2: {kind: chapter, number: 2, start: 1, events: [q_bridge, q_letter], difficulties: [1]}
  c3:
    kind: chapter
    number: 3
    start: 1
    events: [q_beacon]
    difficulties: [1]
    setup:
      - replace_location: 14
  q_hound:
    kind: quest
    goal: Kill the hound.
    effect:
      - place_guardian: {guardian: hound, at: 2}
    done_when: has(collar)
    completed: [{end: victory}]
  q_bridge:
    kind: quest
    goal: Mend the bridge.
    done_when: bridge
    completed: [{end: victory}]
  q_letter:
    kind: quest
    goal: Deliver the letter.
    effect:
      - gain_item: letter
    completed:
      - gain: {everyone.reputation: 1}
  q_beacon:
    kind: quest
    goal: Light the far stone.
    completed: [{end: victory}]
  rain: {kind: event, random: true, effect: [{gain: {each_member.food: 1}}]}
  collar: {kind: secret, number: 1}
  letter: {kind: item, reserved: true}
  rope:
    kind: item
    reserved: true
  pie: {kind: item, count: 2, craftable: true}
encounters:
  hound:
    kind: guardian
    value: 4
    keys: {aggression: 1}
    attacks:
      0+: [{damage: 1}]
    opportunity: [{damage: 1}]
    won:
      - gain_secret: collar
maps:
  moor:
    shape: places
    starts: [1]
    places:
      1:
        kind: location
        name: Inn
        east: 2
        south: 3
        journal: inn
        menhir: {cost: {energy: 1}}
        action:
          name: Work
          cost: {energy: 2}
          once_a_day: true
          do: [{receive: {food: 1}}]
      2:
        kind: location
        name: Tor
        west: 1
        east: 5
        journal: tor
        menhir: {cost: {energy: 2}}
      3:
        kind: location
        name: Ford
        north: 1
        east: 4
        journal: ford
      4:
        kind: location
        name: Mill
        west: 3
        journal: mill
      14:
        kind: location
        name: Burnt Mill
        replaces: 4
        west: 3
      5:
        kind: location
        name: Beacon
        west: 2
        menhir:
          cost: {energy: 3}
          needs: on_quest(q_beacon)
          do:
            - complete_quest: q_beacon
journal:
  inn:
    paragraphs:
      arrive:
        text: Smoke.
        choices:
          - text: Chop wood
            if: 1 not in favours
            do: [{mark: {favours: 1}}, trust gains 1]
            end: back
          - text: Leave
            end: back
  tor:
    paragraphs:
      arrive:
        text: Wind.
        choices:
          - text: Find the lamb
            if: 2 not in favours
            do: [{mark: {favours: 2}}, trust gains 1]
            end: back
          - text: Hand over the letter
            if: on_quest(q_letter)
            cost: {lose_item: letter}
            do: [{complete_quest: q_letter}]
            end: back
          - text: Leave
            end: back
  ford:
    paragraphs:
      arrive:
        text: Water.
        choices:
          - text: Lash the bridge
            if: on_quest(q_bridge)
            cost: {lose_item: rope}
            do: [set bridge to true]
            end: back
          - text: Leave
            end: back
  mill:
    paragraphs:
      arrive:
        text: Flour.
        choices:
          - text: Borrow a rope
            if: trust >= 2 and 3 not in favours
            do: [{mark: {favours: 3}}, {gain_item: rope}]
            end: back
          - text: Leave
            end: back
