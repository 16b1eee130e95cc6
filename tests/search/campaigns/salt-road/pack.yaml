format: 1
title: The Salt Road
extends: [tainted-grail]

state:
  reeve_trusts: {type: flag, name: The Reeve's Trust}
  abbot_paid: {type: flag, name: The Abbot Paid}
  goat_found: {type: flag, name: The Goat Found}
  side: {type: choice, of: [nobody, monks, miners], name: Your Side}
  seals: {type: parts, parts: 3, name: The Seals}
scenarios:
  one:
    title: Salt
    players: 1-2
    next: two
    do:
      - play_chapter: ch_salt
  two:
    title: Wax
    players: 1-2
    next: three
    do:
      - play_chapter: ch_wax
  three:
    title: Iron
    players: 1-2
    do:
      - play_chapter: ch_iron
cards:
  ch_salt:
    kind: chapter
    name: Salt
    number: 1
    start: 101
    introduction: book.opening
    events: [light_ford]
    difficulties: [1]
  ch_wax:
    kind: chapter
    name: Wax
    number: 2
    start: 101
    events: [gather_seals]
    difficulties: [1]
  ch_iron:
    kind: chapter
    name: Iron
    number: 3
    start: 101
    events: [open_mine]
    difficulties: [1]
    setup:
      - replace_location: 124
  light_ford:
    kind: quest
    name: Light the Ford
    goal: Light the menhir at the ford.
    done_when: menhir_lit(102)
    completed:
      - end: victory
  gather_seals:
    kind: quest
    name: Gather the Seals
    goal: Find three seals.
    done_when: count(seals) >= 3
    completed:
      - end: victory
  open_mine:
    kind: quest
    name: Open the Mine
    goal: Open the mine.
    days: 6
    time_up:
      - end: defeat
    completed:
      - end: victory
  lost_goat:
    kind: quest
    name: The Lost Goat
    goal: Bring back the goat.
    completed:
      - gain: {everyone.reputation: 2}
  windfall:
    kind: event
    name: Windfall
    random: true
    effect:
      - gain: {each_member.food: 1}
  ford_word:
    kind: secret
    name: The Ford's Word
    number: 1
  crowbar:
    kind: item
    name: Crowbar
    reserved: true
  lamp:
    kind: item
    name: Safety Lamp
    reserved: true

maps:
  moor:
    shape: places
    starts: [101]
    places:
      101:
        kind: location
        name: Panhouse
        east: 102
        north: 104
        settlement: friendly
        journal: panhouse
        dream: panhouse.dream
        menhir:
          cost: {energy: 2}
        action:
          name: Rake salt
          cost: {energy: 2}
          once_a_day: true
          do:
            - receive: {food: 2}
      102:
        kind: location
        name: Drovers' Ford
        west: 101
        east: 103
        journal: ford
        menhir:
          cost: {energy: 2}
          needs: has(ford_word)
      103:
        kind: location
        name: The Abbey
        west: 102
        north: 105
        journal: abbey
      104:
        kind: location
        name: Crow Hill
        south: 101
        journal: hill
        arrival:
          - meet: green
      105:
        kind: location
        name: The Sealed Mine
        south: 103
        journal: mine
      124:
        kind: location
        name: The Burnt Hill
        replaces: 104
        south: 101
        journal: burnt

encounters:
  lean_wolf:
    kind: combat
    name: Lean Wolf
    flavor: It has counted you twice.
    deck: green
    difficulty: 1
    value: 5
    keys: {aggression: 1, courage: 1}
    attacks: # by the markers in the pool
      0-2:
        - damage: 1
      3+:
        - damage: 2
    opportunity:
      - damage: 1
    won:
      - gain: {each_member.experience: 1}
      - receive: {food: 1}

journal:
  book:
    title: The Book
    paragraphs:
      opening:
        text: The salt must go east.
        end: back
  panhouse:
    title: Panhouse
    paragraphs:
      arrive:
        text: Steam and shouting.
        choices:
          - text: Speak to the reeve
            if: not reeve_trusts
            goto: reeve
          - text: Ask for the reeve's seal
            if: chapter.number == 2 and reeve_trusts and 1 not in seals
            do:
              - mark: {seals: 1}
            end: back
          - text: Return the goat
            if: on_quest(lost_goat) and goat_found
            do:
              - complete_quest: lost_goat
            end: back
          - text: Work a shift
            cost:
              pay_each: {energy: 2}
            do:
              - receive: {wealth: 1}
            end: back
          - text: Leave
            end: back
      reeve:
        text: She lends you a crowbar, and mentions a goat.
        do:
          - set: {reeve_trusts: true}
          - gain_item: crowbar
          - begin_quest: lost_goat
        end: back
      dream:
        text: White fields.
        end: back
  hill:
    title: Crow Hill
    paragraphs:
      arrive:
        text: Crows.
        choices:
          - text: Lever up the slab
            if: has(crowbar) and not has(ford_word)
            goto: slab
          - text: Follow the bleating
            if: on_quest(lost_goat) and not goat_found
            goto: goat
          - text: Rob the nest
            if: chapter.number >= 2 and 2 not in seals
            goto: nest
          - text: Leave
            end: back
      slab:
        text: A word is cut beneath.
        do:
          - gain_secret: ford_word
        end: back
      goat:
        text: A goat.
        do:
          - set: {goat_found: true}
        end: back
      nest:
        text: You climb.
        roll:
          bands: {1-3: fall, 4+: nest_seal}
      fall:
        text: You fall.
        do:
          - lose: {each_member.health: 1}
        end: back
      nest_seal:
        text: A seal among the spoons.
        do:
          - mark: {seals: 2}
        end: back
  burnt:
    title: The Burnt Hill
    paragraphs:
      arrive:
        text: Ash.
        choices:
          - text: Sift the ash
            if: not has(lamp)
            do:
              - gain_item: lamp
            end: back
          - text: Follow the coughing
            if: on_quest(lost_goat) and not goat_found
            do:
              - set: {goat_found: true}
            end: back
          - text: Leave
            end: back
  ford:
    title: Drovers' Ford
    paragraphs:
      arrive:
        text: A tinker sits by the water.
        choices:
          - text: Hear the news
            goto: news
          - text: Leave
            end: back
      news:
        text: It is all bad.
        end: back
  abbey:
    title: The Abbey
    paragraphs:
      arrive:
        text: Bells.
        choices:
          - text: Make an offering
            if: not abbot_paid
            cost:
              pay: {wealth: 4}
            goto: offering
          - text: Leave
            end: back
      offering:
        text: The abbot asks whose side you are on.
        do:
          - set: {abbot_paid: true}
          - mark: {seals: 3}
        choices:
          - text: The monks'
            do:
              - set: {side: monks}
            end: back
          - text: The miners'
            do:
              - set: {side: miners}
            end: back
  mine:
    title: The Sealed Mine
    paragraphs:
      arrive:
        text: A door of iron.
        choices:
          - text: Force the door
            if: chapter.number == 3 and has(crowbar) and has(lamp)
            goto: inside
          - text: Leave
            end: back
      inside:
        text: It gives.
        branch:
          - if: side == miners
            goto: cheered
          - goto: blessed
      blessed:
        text: The monks sing.
        do:
          - complete_quest: open_mine
        end: back
      cheered:
        text: The miners cheer.
        do:
          - complete_quest: open_mine
        end: back
