cards:
  star_siphon:
    kind: super_weapon
    name: Star Siphon
    count: 2
    symbol: economy      # the die that advances ships in its orbit
    track: 3             # the steps to destroy it
    power:               # what firing it does
      - steal: {amount: 3, resource: energy, from: a_rival}
