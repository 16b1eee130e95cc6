cards:
  lullaby:
    kind: planet
    name: Lullaby
    art: art/lullaby.svg
    resource: culture
    symbol: diplomacy
    track: 1
    points: 1
    power:
      - collect: {amount: 1, resource: culture}

  masquerade:
    kind: planet
    name: Masquerade
    art: art/masquerade.svg
    resource: culture
    symbol: diplomacy
    track: 2
    points: 2
    needs: any(rivals, culture > 0)
    power:
      - steal: {amount: 1, resource: culture, from: a_rival}

  pilgrim:
    kind: planet
    name: Pilgrim
    art: art/pilgrim.svg
    resource: culture
    symbol: diplomacy
    track: 2
    points: 2
    price: {culture: 1}
    power:
      - move_a_ship

  almsgiver:
    kind: planet
    name: Almsgiver
    art: art/almsgiver.svg
    resource: culture
    symbol: diplomacy
    track: 2
    points: 2
    power:
      - collect: {amount: 3, resource: culture}
      - grant: {amount: 1, resource: culture, to: rivals}

  vesper:
    kind: planet
    name: Vesper
    art: art/vesper.svg
    resource: culture
    symbol: diplomacy
    track: 3
    points: 3
    price: {culture: 1}
    needs: any(your_orbiters, site.symbol == diplomacy)
    power:
      - advance: a_friendly_ship_on(diplomacy)
      - collect: {amount: 1, resource: energy}

  choir:
    kind: planet
    name: Choir
    art: art/choir.svg
    resource: culture
    symbol: diplomacy
    track: 3
    points: 3
    needs: income(culture) > 0
    power:
      - produce: culture

  sanctuary:
    kind: planet
    name: Sanctuary
    art: art/sanctuary.svg
    resource: culture
    symbol: diplomacy
    track: 3
    points: 3
    needs: any(rival_landers)
    power:
      - send_home: rival_landers

  concord:
    kind: planet
    name: Concord
    art: art/concord.svg
    resource: culture
    symbol: diplomacy
    track: 4
    points: 5
    price: {culture: 2}
    needs: any(your_orbiters)
    power:
      - advance: {ship: a_friendly_ship, steps: 2}

  whisper:
    kind: planet
    name: Whisper
    art: art/whisper.svg
    resource: culture
    symbol: diplomacy
    track: 4
    points: 5
    price: {culture: 2}
    needs: any(rival_orbiters, progress > 0)
    power:
      - push_back: rival_orbiters

  empyrean:
    kind: planet
    name: Empyrean
    art: art/empyrean.svg
    resource: culture
    symbol: diplomacy
    track: 5
    points: 7
    power:
      - collect: {amount: 2, resource: energy}
      - collect: {amount: 2, resource: culture}
