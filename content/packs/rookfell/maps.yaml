maps:
  rookfell:
    name: Rookfell
    shape: square
    legend:
      ".": grass
      "f": forest
      "~": water
      "v": village
      "^": peak
      "B": ballista
    rows: |
      ..f....f...
      ...^....~..
      f.......~~.
      .v~.f......
      .....Bf.~v.
      .~~.......f
      ..~....^...
      ...f....f..
    heights: |
      00011110000
      00011110000
      00000000000
      00012221000
      00012221000
      00000000000
      00001111000
      00001111000
    starts: [A1, K1, K8, A8]
    areas:
      northwest: A1:B2
      northeast: J1:K2
      southeast: J7:K8
      southwest: A7:B8
      sun: E4:G5
      sun_trigger: F4
      moon: E1:G2
      moon_trigger: F1
      star: E7:G8
      star_trigger: F8
    portals:
      mine:
        name: The old lead mine
        between: [A5, D1, K4, H8]

  drowned_abbey:
    name: The Drowned Abbey
    shape: square
    legend:
      ".": grass
      "f": forest
      "~": water
      "v": village
      "^": peak
      "B": ballista
    rows: |
      ...fvf...
      .........
      .^..~~.f.
      ...~~B~..
      ..~...~..
      ..~...~..
      ..~.~~...
      .f.~~..^.
      .........
      ...fvf...
    heights: |
      000000000
      000000000
      220000000
      221001000
      110111011
      110111011
      000100122
      000000022
      000000000
      000000000
    starts: [A1, I1, I10, A10]
    areas:
      northwest: A1:B2
      northeast: H1:I2
      southeast: H9:I10
      southwest: A9:B10
      sun: D5:F6
      sun_trigger: E5
      moon: A4:B6
      moon_trigger: A4
      star: H5:I7
      star_trigger: I7
    portals:
      crypt:
        name: The crypt stairs
        between: [E2, D7, E9]
