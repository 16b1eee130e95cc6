cards:
  drovers:
    kind: army
    name: The Drovers
    home: east
    livery: red
    flavor: Their grandmothers forded here for nothing.

  bullhands:
    kind: band
    name: Bullhands
    army: drovers
    flavor: Used to arguing with something heavier.
  marl: {kind: low, name: Marl, band: bullhands, hit_points: 3}
  nesta: {kind: low, name: Nesta, band: bullhands, hit_points: 2}
  osk: {kind: low, name: Osk, band: bullhands, hit_points: 2}

  goads:
    kind: band
    name: Goads
    army: drovers
    flavor: Nine feet of ash, and a point to make.
  perrin: {kind: high, name: Perrin, band: goads, hit_points: 2}
  rhun: {kind: high, name: Rhun, band: goads, hit_points: 1}
  sib: {kind: high, name: Sib, band: goads, hit_points: 1}

  heelers:
    kind: band
    name: Heelers
    army: drovers
    flavor: They learned their tactics from the dogs.
  tam: {kind: low, name: Tam, band: heelers, hit_points: 2}
  una: {kind: low, name: Una, band: heelers, hit_points: 1}
  wyn: {kind: low, name: Wyn, band: heelers, hit_points: 1}
