kinds:
  find:
    layout: find
    back: back
    fields:
      awards:
        type: list
        of: number
        says: The most scores {{ value | first }}, and the next most {{ value | last }}. Ties split.

# A card's rules text is written from its scores and its abilities.
cards:
  bramble:
    kind: find
    count: 14
    art: art/bramble.svg
    set_scores: [1, 3, 6, 10, 15]
    flavor: One for the basket, two for the picker.

  hazelnut:
    kind: find
    count: 12
    art: art/hazelnut.svg
    set_scores: [0, 5]
    flavor: It takes one to crack another.

  chanterelle:
    kind: find
    count: 12
    art: art/chanterelle.svg
    set_scores: [0, 2, 9]
    flavor: Tell nobody where.

  crab_apple:
    kind: find
    count: 10
    art: art/crab_apple.svg
    set_scores: [2]
    flavor: Sour, but always there.

  feather:
    kind: find
    count: 12
    art: art/feather.svg
    awards: [6, 2]
    flavor: The jay will not miss it.

  magpie:
    kind: find
    count: 6
    art: art/magpie.svg
    abilities:
      - when: kept
        do:
          - you.points gains 1
          - others.points loses 1
    flavor: What is yours is shiny.
