terrain:
  grass: {}
  pond:
    cost: 2
  hedge:
    blocks: true

# Spaces are named as in a spreadsheet, with A1 at the top left.
# To see the map: tablewright graph --of common -o common.svg
maps:
  common:
    shape: square
    legend:
      ".": grass
      "~": pond
      "#": hedge
    rows: |
      ....#..
      .~~.#..
      .~~.###
      .......
    starts: [A4]
    portals:
      # The only way into the garden. Take it out, and `tablewright check` will notice.
      gap_in_the_hedge:
        between: [D1, F1]
