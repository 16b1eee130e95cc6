cards:
  # An army flees by its home edge, and its standees wear its livery.
  saucers: {kind: army, name: The Saucers, home: west, livery: blue}
  # One order can move a whole band.
  spoons: {kind: band, name: Spoons, army: saucers}
  # A low figure has a short weapon, and a high figure a long one.
  ada: {kind: low, name: Ada, band: spoons, hit_points: 2}
  bertil: {kind: low, name: Bertil, band: spoons}
  corin: {kind: high, name: Corin, band: spoons}

  platters: {kind: army, name: The Platters, home: east, livery: red}
  forks: {kind: band, name: Forks, army: platters}
  rollo: {kind: low, name: Rollo, band: forks, hit_points: 2}
  signy: {kind: low, name: Signy, band: forks}
  torben: {kind: high, name: Torben, band: forks}
