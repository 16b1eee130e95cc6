format: 1
title: Caravan
state:
  day: {type: number, start: 1, max: 20}
  coins: {type: number, start: 2, max: 12}
  favour: {type: number, max: 3}
  well_dug: flag
kinds:
  stop: {}
  good: {}
  omen:
    fields:
      effect: steps
  player:
    fields:
      at: {type: stop, start: none}
zones:
  pack: {for_each: player}
  omens: {seen_by: nobody}
  spent: {}
cards:
  salt: {kind: good}
  seal: {kind: good}
  spade: {kind: good}
  calm: {kind: omen, count: 2, effect: [{say: Nothing stirs.}]}
  pilgrim:
    kind: omen
    effect:
      - read: road.pilgrim
maps:
  desert:
    shape: places
    starts: [town]
    places:
      town: {kind: stop, name: Town, east: dunes, north: pans, journal: town}
      pans: {kind: stop, name: Pans, south: town, journal: pans}
      dunes: {kind: stop, name: Dunes, west: town, east: fort, journal: dunes}
      fort: {kind: stop, name: Fort, west: dunes, journal: fort}
      city: {kind: stop, name: City, journal: city}
    portals:
      pass:
        between: [fort, city]
        if: seal in you.pack
rules:
  walk:
    action: main
    with: {to: "([you.at.north, you.at.east, you.at.south, you.at.west] where it) + portal_exits(you.at)"}
    text: "Go to {{ to }}"
    do:
      - set: {you.at: to}
      - day gains 1
      - draw_omen
  look:
    action: main
    text: Look round
    do:
      - read: you.at.journal
effects:
  draw_omen:
    - if not any(omens):
        - shuffle: spent into omens
    - let card: top(omens)
    - move: card to spent
    - run: card.effect
  turn:
    checkpoint: true
    do:
      - offer: main
      - if day >= 20: end defeat
scenarios:
  trip:
    players: 1
    map: desert
    do:
      - set: {you.at: desert.town}
      - shuffle: every(omen) into omens
      - while true: turn
journal:
  road:
    paragraphs:
      pilgrim:
        text: A pilgrim.
        choices:
          - text: Walk with him
            do:
              - favour gains 1
            end: back
          - text: Pass by
            end: back
  town:
    paragraphs:
      arrive:
        text: Market.
        choices:
          - text: Sell salt
            if: salt in you.pack
            do:
              - move: salt to none
              - coins gains 3
            end: back
          - text: Buy a spade
            if: spade not in you.pack
            cost: {coins: 2}
            do:
              - move: spade to you.pack
            end: back
          - text: Leave
            end: back
  pans:
    paragraphs:
      arrive:
        text: White.
        choices:
          - text: Cut salt
            if: salt not in you.pack
            do:
              - move: salt to you.pack
            end: back
          - text: Leave
            end: back
  dunes:
    paragraphs:
      arrive:
        text: Sand.
        choices:
          - text: Dig a well
            if: spade in you.pack and not well_dug
            do:
              - set well_dug to true
            end: back
          - text: Leave
            end: back
  fort:
    paragraphs:
      arrive:
        text: Guards.
        choices:
          - text: Buy the seal
            if: well_dug and seal not in you.pack
            cost: {coins: 3}
            do:
              - move: seal to you.pack
            end: back
          - text: Leave
            end: back
  city:
    paragraphs:
      arrive:
        text: Domes.
        choices:
          - text: See the queen
            if: favour >= 1
            goto: queen
          - text: Leave
            end: back
      queen:
        text: She smiles.
        end: victory
