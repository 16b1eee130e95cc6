# A small game for two or three, and a tour of cards, layouts and icons.
# Print it with: tablewright print lantern-market --backs duplex
format: 1
title: Lantern Market
version: "1.0"
rulebook: rules.md
cover: art/cover.svg

# The rulebook takes these from here. The text of How to Play and of Sudden Rain repeats them.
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

decks:
  market:
    name: The Market
    size: 17
    where:
      kind: ware
