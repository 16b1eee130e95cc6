# A kind gives its cards fields of their own. Add one here, run `tablewright check`,
# and your editor will offer it on every card of that kind.
kinds:
  lure:
    fields:
      cost:
        type: number
        min: 0
        max: 5
      appeal: one of tasty, shiny, noisy

cards:
  currant_bun:
    kind: lure
    name: Currant Bun
    count: 3
    cost: 1
    appeal: tasty
    text: The goose moves **1** space towards you.
    flavor: Still warm. She can tell.

  # `like` copies another card, so you write only what differs.
  iced_bun:
    like: currant_bun
    name: Iced Bun
    count: 1
    cost: 2
    text: The goose moves **3** spaces towards you.
    flavor: You were saving it.

  # A name in angle brackets prints as an icon.
  brass_button:
    kind: lure
    name: Brass Button
    count: 2
    cost: 1
    appeal: shiny
    text: The goose drops what she is carrying. Gain 1 <coin>.
    flavor: The mayor will not miss it until he bows.

  tin_whistle:
    kind: lure
    name: Tin Whistle
    count: 2
    cost: 0
    appeal: noisy
    text: The goose runs **2** spaces away from you. Draw a card.
    flavor: It knows one note, and so does she.

  # A card needs no kind at all.
  the_goose:
    name: The Goose
    text: At the end of each round, the goose steals a lure from the nearest player.
    flavor: She has the key to the bell tower, and no regrets.
