cards:
  trinket:
    kind: planet
    name: Trinket
    art: art/trinket.svg
    resource: culture
    symbol: economy
    track: 1
    points: 1
    price: {energy: 1}
    power:
      - collect: {amount: 2, resource: culture}

  bazaar:
    kind: planet
    name: Bazaar
    art: art/bazaar.svg
    resource: culture
    symbol: economy
    track: 2
    points: 2
    power:
      - choices:
          - id: energy
            do:
              - collect: {amount: 2, resource: energy}
          - id: culture
            do:
              - collect: {amount: 1, resource: culture}

  fools_luck:
    kind: planet
    name: Fool's Luck
    art: art/fools-luck.svg
    resource: culture
    symbol: economy
    track: 2
    points: 2
    price: {culture: 1}
    power:
      - collect: {amount: 1, resource: energy}
      - roll_extra: 1

  patron:
    kind: planet
    name: Patron
    art: art/patron.svg
    resource: culture
    symbol: economy
    track: 2
    points: 2
    needs: any(you.colonies)
    power:
      - collect: {amount: count(you.colonies), resource: culture}
        says: gain 1 culture for each of your colonies

  carnival:
    kind: planet
    name: Carnival
    art: art/carnival.svg
    resource: culture
    symbol: economy
    track: 3
    points: 3
    price: {energy: 2}
    power:
      - collect: {amount: 4, resource: culture}

  looking_glass:
    kind: planet
    name: Looking Glass
    art: art/looking-glass.svg
    resource: culture
    symbol: economy
    track: 3
    points: 3
    price: {culture: 1}
    needs: any(planet_row - this)
    power:
      - use_power: a_planet_to_copy

  caravan:
    kind: planet
    name: Caravan
    art: art/caravan.svg
    resource: culture
    symbol: economy
    track: 3
    points: 3
    price: {energy: 1, culture: 1}
    needs: any(your_orbiters)
    power:
      - advance: a_friendly_ship
      - move_a_ship

  ransom:
    kind: planet
    name: Ransom
    art: art/ransom.svg
    resource: culture
    symbol: economy
    track: 4
    points: 5
    price: {culture: 1}
    needs: any(rivals, energy > 0)
    power:
      - steal: {amount: 3, resource: energy, from: a_rival}

  academy:
    kind: planet
    name: Academy
    art: art/academy.svg
    resource: culture
    symbol: economy
    track: 4
    points: 5
    price: {culture: 4}
    needs: you.level < last_level
    power:
      - upgrade

  last_orchard:
    kind: planet
    name: Last Orchard
    art: art/last-orchard.svg
    resource: culture
    symbol: economy
    track: 5
    points: 7
    price: {energy: 1, culture: 1}
    needs: any(rival_orbiters, progress > 0) or any(your_orbiters)
    power:
      - push_back: a_rival_ship
      - advance: a_friendly_ship

terms:
  borrowable: (planet_row - looking_glass) where can_use_power(it, you.culture)
  a_planet_to_copy:
    pick: borrowable
    ask: Whose power do you borrow?
    says: another planet in the row, at its price
