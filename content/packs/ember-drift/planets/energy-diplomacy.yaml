cards:
  tallow:
    kind: planet
    name: Tallow
    art: art/tallow.svg
    resource: energy
    symbol: diplomacy
    track: 1
    points: 1
    power:
      - collect: {amount: 1, resource: energy}

  brasswick:
    kind: planet
    name: Brasswick
    art: art/brasswick.svg
    resource: energy
    symbol: diplomacy
    track: 2
    points: 2
    price: {culture: 1}
    power:
      - collect: {amount: 3, resource: energy}

  hush:
    kind: planet
    name: Hush
    art: art/hush.svg
    resource: energy
    symbol: diplomacy
    track: 2
    points: 2
    needs: any(rivals, culture > 0)
    power:
      - drain: {amount: 1, resource: culture, from: rivals}

  parley:
    kind: planet
    name: Parley
    art: art/parley.svg
    resource: energy
    symbol: diplomacy
    track: 2
    points: 2
    price: {energy: 1}
    needs: any(your_orbiters, site.symbol == diplomacy)
    power:
      - advance: a_friendly_ship_on(diplomacy)

  cinder_gate:
    kind: planet
    name: Cinder Gate
    art: art/cinder-gate.svg
    resource: energy
    symbol: diplomacy
    track: 3
    points: 3
    price: {energy: 1}
    power:
      - move_a_ship

  magpie:
    kind: planet
    name: Magpie
    art: art/magpie.svg
    resource: energy
    symbol: diplomacy
    track: 3
    points: 3
    needs: any(rivals, energy > 0)
    power:
      - steal: {amount: 1, resource: energy, from: a_rival}

  old_thunder:
    kind: planet
    name: Old Thunder
    art: art/old-thunder.svg
    resource: energy
    symbol: diplomacy
    track: 3
    points: 3
    needs: is_your_turn
    power:
      - grant_rerolls: 2

  vantage:
    kind: planet
    name: Vantage
    art: art/vantage.svg
    resource: energy
    symbol: diplomacy
    track: 4
    points: 5
    price: {energy: 3}
    needs: any(your_orbiters, site.symbol == diplomacy)
    power:
      - advance: {ship: a_friendly_ship_on(diplomacy), steps: 2}

  undertow:
    kind: planet
    name: Undertow
    art: art/undertow.svg
    resource: energy
    symbol: diplomacy
    track: 4
    points: 5
    price: {energy: 1}
    needs: any(rival_orbiters, progress > 0)
    power:
      - push_back: a_rival_ship

  highcrown:
    kind: planet
    name: Highcrown
    art: art/highcrown.svg
    resource: energy
    symbol: diplomacy
    track: 5
    points: 7
    price: {energy: 3}
    needs: any(your_orbiters)
    power:
      - advance: your_orbiters
