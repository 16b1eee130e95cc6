state:
  coins: {type: number, start: 2, max: 5}
  bell: {type: parts, parts: 2}
scenarios:
  main: {start: ferry}
journal:
  ferry:
    numbering: book
    paragraphs:
      landing:
        text: A flat boat knocks against the posts.
        choices:
          - text: Pay the fare
            cost: {coins: 2}
            do:
              - mark: {bell: 1}
            goto: bank
          - {id: swim, text: Swim, goto: current}
      current:
        text: The current takes you.
        roll:
          bands: {1-3: shallows, 4+: bank}
      bank:
        text:
          - The far bank is near.
          - {if: 1 in bell, text: A bell rings under the water.}
        choices:
          - {text: Land, end: victory}
          - {text: Turn back, end: neutral}
      shallows:
        text: Something moves in the reeds.
        encounter: {card: pike, won: bank, lost: drowned}
      drowned: {text: The river keeps you., end: defeat}
