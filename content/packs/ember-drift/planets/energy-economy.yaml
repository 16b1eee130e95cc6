cards:
  scrap:
    kind: planet
    name: Scrap
    art: art/scrap.svg
    resource: energy
    symbol: economy
    track: 1
    points: 1
    price: {energy: 1}
    needs: is_your_turn
    power:
      - roll_extra: 1

  kiln:
    kind: planet
    name: Kiln
    art: art/kiln.svg
    resource: energy
    symbol: economy
    track: 2
    points: 2
    power:
      - collect: {amount: 2, resource: energy}

  tollhouse:
    kind: planet
    name: Tollhouse
    art: art/tollhouse.svg
    resource: energy
    symbol: economy
    track: 2
    points: 2
    needs: any(rivals, energy > 0)
    power:
      - drain: {amount: 1, resource: energy, from: rivals}

  ninepenny:
    kind: planet
    name: Ninepenny
    art: art/ninepenny.svg
    resource: energy
    symbol: economy
    track: 2
    points: 2
    price: {energy: 1}
    needs: any(your_orbiters, site.symbol == economy)
    power:
      - advance: a_friendly_ship_on(economy)

  dynamo:
    kind: planet
    name: Dynamo
    art: art/dynamo.svg
    resource: energy
    symbol: economy
    track: 3
    points: 3
    needs: income(energy) > 0
    power:
      - produce: energy

  slagmoor:
    kind: planet
    name: Slagmoor
    art: art/slagmoor.svg
    resource: energy
    symbol: economy
    track: 3
    points: 3
    price: {energy: 1}
    needs: any(planet_deck) and any(planet_row, not any(orbit))
    power:
      - replace: an_empty_planet

  drydock:
    kind: planet
    name: Drydock
    art: art/drydock.svg
    resource: energy
    symbol: economy
    track: 3
    points: 3
    needs: any(ships_away)
    power:
      - collect: {amount: count(ships_away) + 1, resource: energy}
        says: gain 1 energy, and 1 more for each of your ships that is away from home

  bullion:
    kind: planet
    name: Bullion
    art: art/bullion.svg
    resource: energy
    symbol: economy
    track: 4
    points: 5
    price: {energy: 3}
    needs: any(your_orbiters, site.symbol == economy)
    power:
      - advance: {ship: a_friendly_ship_on(economy), steps: 2}

  great_forge:
    kind: planet
    name: Great Forge
    art: art/great-forge.svg
    resource: energy
    symbol: economy
    track: 4
    points: 5
    price: {energy: 2, culture: 2}
    needs: you.level < last_level
    power:
      - upgrade

  leviathan:
    kind: planet
    name: Leviathan
    art: art/leviathan.svg
    resource: energy
    symbol: economy
    track: 5
    points: 7
    price: {energy: 2}
    needs: is_your_turn
    power:
      - roll_extra: 2
