# Each card's rules text is written from its `power`.
cards:
  furnace:
    kind: planet
    name: Furnace
    count: 5
    resource: energy     # what ships here gather
    symbol: economy      # the die that advances them
    track: 2             # the steps to colonise it
    points: 2
    power:
      - collect: {amount: 2, resource: energy}

  gossip:
    kind: planet
    name: Gossip
    count: 5
    resource: culture
    symbol: diplomacy
    track: 3
    points: 3
    power:
      - steal: {amount: 1, resource: culture, from: a_rival}

  slingshot:
    kind: planet
    name: Slingshot
    count: 4
    resource: energy
    symbol: diplomacy
    track: 4
    points: 5
    price: {energy: 2}
    needs: any(your_orbiters)
    power:
      - advance: a_friendly_ship

  mire:
    kind: planet
    name: Mire
    count: 4
    resource: culture
    symbol: economy
    track: 5
    points: 7
    price: {culture: 1}
    needs: any(rival_orbiters, progress > 0)
    power:
      - push_back: a_rival_ship
