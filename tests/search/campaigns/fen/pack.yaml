format: 1
title: The Fen
extends: [tainted-grail]
scenarios:
  one:
    title: The Sluice
    players: 1-2
    next: two
    do:
      - play_chapter: the_sluice
  two:
    title: The Heronry
    players: 1-2
    do:
      - play_chapter: the_heronry
state:
  sluice_open: {type: flag, name: The Sluice Opened}
  widow_told: {type: flag, name: The Widow's Tale}
  feathers: {type: parts, parts: 3, name: Grey Feathers}
cards:
  the_sluice:
    kind: chapter
    name: The Sluice
    number: 1
    start: 101
    introduction: book.opening
    events: [open_the_sluice]
    difficulties: [1]
  the_heronry:
    kind: chapter
    name: The Heronry
    number: 2
    start: 101
    introduction: book.second
    events: [crown_the_heron, the_lost_goat]
    difficulties: [1]
    setup:
      - replace_location: 122
  open_the_sluice:
    kind: quest
    name: Open the Sluice
    goal: Open the sluice at the mill.
    done_when: sluice_open
    completed:
      - end: victory
  crown_the_heron:
    kind: quest
    name: Crown the Heron
    goal: Bring the reed crown to the heronry.
    days: 9
    time_up:
      - end: defeat
    completed:
      - end: victory
  the_lost_goat:
    kind: quest
    name: The Lost Goat
    goal: Bring the goat home.
    days: 7
    time_up:
      - drop_quest: the_lost_goat
    completed:
      - gain: {everyone.experience: 1}
  windfall:
    kind: event
    name: Windfall
    random: true
    effect:
      - gain: {each_member.food: 1}
  crank: {kind: item, name: Iron Crank, reserved: true}
  halter: {kind: item, name: Goat's Halter, reserved: true}
  reed_crown: {kind: secret, name: The Reed Crown, number: 1}
maps:
  fen:
    shape: places
    starts: [101]
    places:
      101:
        kind: location
        name: Stilt Town
        north: 102
        east: 103
        settlement: friendly
        journal: town
        menhir:
          cost: {energy: 2}
        action:
          name: Cut reeds
          cost: {energy: 2}
          once_a_day: true
          do:
            - receive: {food: 2}
      102:
        kind: location
        name: The Mill
        south: 101
        journal: mill
      122:
        kind: location
        name: The Drained Mill
        replaces: 102
        south: 101
        journal: drained
      103:
        kind: location
        name: The Causeway
        west: 101
        east: 104
        journal: causeway
        menhir: {cost: {energy: 2}}
      104:
        kind: location
        name: The Heronry
        west: 103
        journal: heronry
journal:
  book:
    title: Book
    paragraphs:
      opening: {text: The water is rising., end: back}
      second: {text: The herons want a king., end: back}
  town:
    title: Stilt Town
    paragraphs:
      arrive:
        text: Ladders everywhere.
        choices:
          - text: Listen to the widow
            if: not widow_told
            goto: widow
          - text: Return the goat
            if: on_quest(the_lost_goat) and has(halter)
            goto: goat_home
          - text: Leave
            end: back
      widow:
        text: She talks, and gives you a feather.
        do:
          - set: {widow_told: true}
          - mark: {feathers: 1}
          - gain: {you.reputation: 1}
        end: back
      goat_home:
        text: It eats the ladder.
        do:
          - complete_quest: the_lost_goat
        end: back
  mill:
    title: The Mill
    paragraphs:
      arrive:
        text: The wheel is stuck.
        choices:
          - text: Search the loft
            if: 2 not in feathers
            goto: loft
          - text: Turn the sluice
            if: has(crank) and 2 in feathers
            goto: turned
          - text: Leave
            end: back
      loft:
        text: A feather in the flour.
        do:
          - mark: {feathers: 2}
        end: back
      turned:
        text: The water goes.
        do:
          - set: {sluice_open: true}
        end: back
  drained:
    title: The Drained Mill
    paragraphs:
      arrive:
        text: Mud.
        choices:
          - text: Plait a crown
            if: count(feathers) >= 3 and not has(reed_crown)
            goto: crown
          - text: Catch the goat
            if: on_quest(the_lost_goat) and not has(halter)
            do:
              - gain_item: halter
            end: back
          - text: Leave
            end: back
      crown:
        text: It fits a small head.
        do:
          - gain_secret: reed_crown
        end: back
  causeway:
    title: The Causeway
    paragraphs:
      arrive:
        text: A smith has set up here.
        choices:
          - text: Ask for the crank
            if: widow_told and not has(crank)
            goto: crank
          - text: Bargain for his feather
            if: 3 not in feathers
            cost:
              pay: {reputation: 1}
            do:
              - mark: {feathers: 3}
            end: back
          - text: Leave
            end: back
      crank:
        text: He hands it over.
        do:
          - gain_item: crank
        end: back
  heronry:
    title: The Heronry
    paragraphs:
      arrive:
        text: They look down at you.
        choices:
          - text: Crown the tallest
            if: has(reed_crown)
            goto: crowned
          - text: Leave
            end: back
      crowned:
        text: Long may he wade.
        do:
          - complete_quest: crown_the_heron
        end: back
