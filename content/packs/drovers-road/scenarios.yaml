# Two to seven can play each. With an odd number, the last is the game master.
scenarios:
  market_day:
    title: Market Day
    text: Nine a side across the green. The fight to learn the game with.
    players: 2-7
    scripted_seats: [The rules]
    map: green
    do:
      - muster:
          bands: [gatekeepers, barpoles, collectors]
          area: west_lane
          facing: east
      - muster:
          bands: [bullhands, goads, heelers]
          area: east_lane
          facing: west
      - play_game

  narrow_pass:
    title: The Needle
    text: Six hold a pass one shield wide against nine. They win by lasting twenty rounds.
    players: 2-7
    scripted_seats: [The rules]
    map: needle
    do:
      - muster:
          bands: [gatekeepers, barpoles]
          area: toll_bar
          facing: east
      # Two ranks, so that the poles reach over the shields.
      - line_up:
          file: figures where band == gatekeepers
          centre: point(25, 22)
      - line_up:
          file: figures where band == barpoles
          centre: point(22, 22)
      - muster:
          bands: [goads, bullhands, heelers]
          area: high_pasture
          facing: west
      - play_game
    abilities:
      - before: battle_round
        if: round > 20
        do:
          - say: Snow closes the pass. The Needle has held.
          - win: players where army == tollmen

  flank_attack:
    title: Ambush at Alder Bend
    text: The Tollmen face the herd. The Heelers have been lying in the hollow since dawn.
    players: 2-7
    scripted_seats: [The rules]
    map: alders
    do:
      - muster:
          bands: [barpoles, gatekeepers, collectors]
          area: column
          facing: east
      - muster:
          bands: [bullhands, goads]
          area: herd
          facing: west
      - muster:
          bands: [heelers]
          area: hollow
          facing: south
      - play_game

  last_stand:
    title: The Toll House
    text: Six in a walled yard with four ways in. They win by lasting fourteen rounds.
    players: 2-7
    scripted_seats: [The rules]
    map: toll_house
    do:
      - muster:
          bands: [gatekeepers, collectors]
          area: yard
          facing: east
      - muster:
          bands: [bullhands, goads]
          area: road
          facing: west
      - muster:
          bands: [heelers]
          area: ford
          facing: north
      - play_game
    abilities:
      - before: battle_round
        if: round > 14
        do:
          - say: The sheriff's horn sounds on the road. The toll house has held.
          - win: players where army == tollmen
