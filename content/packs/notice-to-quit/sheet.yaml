# What the reader keeps on the status sheet.
state:
  warmth:
    type: number
    start: 10
    max: 10
    logged: true
    when:
      - if: warmth == 0
        read: endings.frozen
  pennies: {type: number, start: 5, max: 9}

  # Things to carry.
  crocus: flag
  key: {type: flag, name: Iron Key}
  lantern: flag
  pencil: flag
  poker: flag
  skates: flag

  # Things that have happened, under names that give nothing away.
  been_to_the_inn: {type: flag, name: Primrose}
  eaten_the_cake: {type: flag, name: Ginger}
  knows_he_is_lonely: {type: flag, name: Window}
