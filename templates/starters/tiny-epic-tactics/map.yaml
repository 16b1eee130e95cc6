maps:
  green:
    name: The Green
    shape: square
    legend:
      ".": grass
      "f": forest
      "~": water
      "v": village
      "^": peak
      "B": ballista
    rows: |
      ..f...^..
      .........
      f.~....v.
      ..~..B...
      ......~..
      .v....~.f
      .........
      ..^...f..
    heights: |
      000111100
      000111100
      000000000
      000111000
      000111000
      000000000
      001111000
      001111000
    starts: [A1, I1, I8, A8]
    # The rules look for these names: four start groups, and each flag's area and trigger space.
    areas:
      northwest: A1:B2
      northeast: H1:I2
      southeast: H7:I8
      southwest: A7:B8
      sun: D4:F5
      sun_trigger: D5
      moon: D1:F2
      moon_trigger: E1
      star: D7:F8
      star_trigger: E8
    portals:
      caves:
        between: [A4, I5]
