format: 1
title: The Island Post
state:
  day: {type: number, start: 1, max: 30, name: Day}
  signed: {type: flag, name: Harbourmaster's Signature}
  lent: {type: flag}
kinds:
  player:
    fields:
      at: {type: stop, start: none}
      coins: {type: number, start: 2, max: 20}
      fame: {type: number, start: 0}
  thing: {}
  stop: {}
  weather:
    fields:
      tip: number
  errand:
    fields:
      done_when: condition
      reward: steps
zones:
  bag: {for_each: player, holds: thing}
  sky: {holds: weather, seen_by: nobody}
  past: {holds: weather}
  errands: {holds: errand, in_play: true}
cards:
  pass: {kind: thing, name: Ferry Pass}
  parcel: {kind: thing, name: The Parcel}
  cat: {kind: thing, name: The Cat}
  sun: {kind: weather, name: Sun, tip: 0, count: 3}
  rain: {kind: weather, name: Rain, tip: 0, count: 3}
  find_cat:
    kind: errand
    name: Find the Cat
    done_when: cat in you.bag
    reward:
      - gain: {you.fame: 1}
maps:
  isles:
    shape: places
    starts: [office]
    places:
      office: {kind: stop, name: Post Office, east: market, journal: office}
      market: {kind: stop, name: Market, west: office, east: pier, south: farm, journal: market}
      farm: {kind: stop, name: Farm, north: market, journal: farm}
      pier: {kind: stop, name: Pier, west: market, journal: pier}
      landing: {kind: stop, name: Landing, east: light}
      light: {kind: stop, name: Lighthouse, west: landing, journal: light}
    portals:
      ferry:
        name: The Ferry
        between: [pier, landing]
        if: pass in you.bag
effects:
  new_day:
    checkpoint: true
    do:
      - if: not any(sky)
        then:
          - move: past
            to: sky
          - shuffle: sky
      - move: top(sky)
        to: past
      - offer: main
      - for_each: job
        in: errands where done_when
        do:
          - run: job.reward
          - move: job
            to: none
      - gain: {day: 1}
      - end: defeat
        if: day > 20
rules:
  walk:
    action: main
    with: {to: "([you.at.north, you.at.east, you.at.south, you.at.west] where it) + portal_exits(you.at)"}
    text: "Go to {{ to }}"
    do:
      - set: {you.at: to}
  look:
    action: main
    if: you.at.journal
    text: Look around
    do:
      - read: you.at.journal
scenarios:
  round:
    players: 1
    map: isles
    do:
      - move: every(weather)
        to: sky
      - shuffle: sky
      - set: {you.at: isles.office}
      - while: true
        do:
          - new_day
journal:
  office:
    paragraphs:
      desk:
        text: The postmistress looks up.
        choices:
          - text: Take the parcel
            if: parcel not in you.bag and not lent
            do:
              - move: parcel
                to: you.bag
              - move: find_cat
                to: errands
              - set: {lent: true}
            end: back
          - {text: Leave, end: back}
  market:
    paragraphs:
      stalls:
        text: Fish.
        choices:
          - text: Buy a ferry pass
            if: pass not in you.bag and signed
            cost: {you.coins: 2}
            do:
              - move: pass
                to: you.bag
            end: back
          - {text: Leave, end: back}
  farm:
    paragraphs:
      yard:
        text: Hens.
        choices:
          - text: Pick up the cat
            if: find_cat in errands
            do:
              - move: cat
                to: you.bag
            end: back
          - {text: Leave, end: back}
  pier:
    paragraphs:
      hut:
        text: The harbourmaster signs.
        do:
          - set: {signed: true}
        end: back
  light:
    paragraphs:
      door:
        text: A lot of stairs.
        choices:
          - text: Deliver the parcel
            if: parcel in you.bag
            goto: delivered
          - {text: Leave, end: back}
      delivered:
        text: It is a light bulb.
        end: victory
