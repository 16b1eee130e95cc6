# A small game for two or three, and a tour of cards, layouts and icons.
# Print it with: tablewright print lantern-market --backs duplex
format: 1
title: Lantern Market
version: "1.0"
rulebook: rules.md
cover: art/cover.svg

# The rulebook and the cards take these from here.
terms:
  wares_on_show: 4
  guests_on_show: 2
  starting_coins: 3
  coins_for_rest: 2

kinds:
  ware:
    layout: ware
    back: back
    fields:
      stall:
        type: choice
        of: [tea, spice, silk]
      price:
        type: number
        min: 0
        max: 5
      lanterns:
        type: number
        min: 0
        max: 3
  guest:
    layout: guest
    back: back
    fields:
      tea:
        type: number
        optional: true
      spice:
        type: number
        optional: true
      silk:
        type: number
        optional: true
      lanterns:
        type: number
        min: 1
        max: 5
  hour:
    layout: hour
    back: back
    fields:
      # A card with no `text` prints what its fields say, and a formula prints its term's value.
      restock:
        type: formula
        optional: true
        says: Discard all the wares in the market, and lay out {{ restock }} more.
  aid:
    layout: rules
    back: back
    fields:
      wares: {type: formula}
      guests: {type: formula}
      coins: {type: formula}
      rest:
        type: formula
        says: |
          Lay out {{ wares }} wares and {{ guests }} guests. Stack the hours, with First Light at the bottom. Everyone takes {{ coins }} <coin>.

          # On your turn, do one
          - **Rest.** Take {{ rest }} <coin>.
          - **Buy** a ware, and lay out another.
          - **Serve** a guest. Discard the wares they want, and keep the guest. Lay out another, and turn up an hour.

          If the wares run out, shuffle the discards. When the market closes, the most <lantern> on the cards you hold wins.

decks:
  market:
    name: The Market
    size: 17
    where:
      kind: ware
