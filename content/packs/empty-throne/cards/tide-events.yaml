cards:
  spring_tide:
    name: Spring Tide
    kind: event
    alignment: tide
    cost: 1
    effect:
      - return_to_hand: champions
      - draw: 1
    art: art/wave.svg
    flavor: The sea would like its things back.

  sirens_bargain:
    name: Siren's Bargain
    kind: event
    alignment: tide
    cost: 1
    effect:
      - take_control: an_enemy_champion
      - draw: 2
        by: opponent
    art: art/harp.svg

  read_the_currents:
    name: Read the Currents
    kind: event
    alignment: tide
    cost: 1
    effect:
      - draw: 3
      - discard: 1
      - recycle
    art: art/book.svg

  down_the_maelstrom:
    name: Down the Maelstrom
    kind: event
    alignment: tide
    cost: 1
    effect:
      - banish: an_enemy_champion
      - draw: 1
    art: art/whirl.svg
    flavor: It will wash up in a year or two.

  sea_fret:
    name: Sea Fret
    kind: event
    alignment: tide
    cost: 1
    effect:
      - summon: {token: mistling, count: 3}
      - recycle
    art: art/moon.svg

  dead_calm:
    name: Dead Calm
    kind: event
    alignment: tide
    cost: 1
    effect:
      - expend: enemy_champions
      - draw: 2
    art: art/anchor.svg
    flavor: Not a sail moved for eleven days.

  slip_the_net:
    name: Slip the Net
    kind: event
    alignment: tide
    cost: 0
    effect:
      - return_to_hand: a_friendly_champion
      - draw: 1
    art: art/fish.svg

  riptide:
    name: Riptide
    kind: event
    alignment: tide
    cost: 0
    effect:
      - return_to_hand: an_enemy_champion where offense <= 5
    art: art/wave.svg

  fair_wind:
    name: Fair Wind
    kind: event
    alignment: tide
    cost: 0
    effect:
      - grant: {keywords: [airborne, blitz], to: a_friendly_champion}
      - recycle
    art: art/ship.svg

  message_in_a_bottle:
    name: Message in a Bottle
    kind: event
    alignment: tide
    cost: 0
    effect:
      - draw: 2
      - discard: 2
    abilities:
      - when: ally
        from: discard
        do:
          - recall: this
    art: art/flask.svg

  cloak_of_spray:
    name: Cloak of Spray
    kind: event
    alignment: tide
    cost: 0
    effect:
      - grant: {keywords: [untargetable], to: your_champions}
      - summon: mistling
    art: art/eye.svg

  drag_under:
    name: Drag Under
    kind: event
    alignment: tide
    cost: 0
    effect:
      - expend: an_enemy_champion
      - damage: {amount: 2, to: that}
    art: art/tentacle.svg

  steer_by_the_stars:
    name: Steer by the Stars
    kind: event
    alignment: tide
    cost: 0
    effect:
      - choices:
          - do:
              - recall: a_spent_event where cost == 1
          - do:
              - draw: 1
    art: art/star.svg
