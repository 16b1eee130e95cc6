cards:
  tollmen:
    kind: army
    name: The Tollmen
    home: west
    livery: blue
    flavor: They built the bridge, and have mentioned it daily since.

  gatekeepers:
    kind: band
    name: Gatekeepers
    army: tollmen
    flavor: Paid to stand in the way, and good at it.
  aldous: {kind: low, name: Aldous, band: gatekeepers, hit_points: 3}
  berrin: {kind: low, name: Berrin, band: gatekeepers, hit_points: 2}
  cuddy: {kind: low, name: Cuddy, band: gatekeepers, hit_points: 2}

  barpoles:
    kind: band
    name: Barpoles
    army: tollmen
    flavor: When the gate is up, they take it with them.
  dunstan: {kind: high, name: Dunstan, band: barpoles, hit_points: 2}
  edda: {kind: high, name: Edda, band: barpoles, hit_points: 1}
  fulke: {kind: high, name: Fulke, band: barpoles, hit_points: 1}

  collectors:
    kind: band
    name: Collectors
    army: tollmen
    flavor: Nobody has yet outrun the arrears.
  gisla: {kind: low, name: Gisla, band: collectors, hit_points: 2}
  hob: {kind: low, name: Hob, band: collectors, hit_points: 1}
  ivo: {kind: low, name: Ivo, band: collectors, hit_points: 1}
