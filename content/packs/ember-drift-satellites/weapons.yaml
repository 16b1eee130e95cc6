cards:
  sunlance:
    kind: super_weapon
    name: Sunlance
    art: art/sunlance.svg
    symbol: economy
    track: 3
    needs: any(rival_orbiters)
    power:
      - send_home: a_rival_ship

  the_maw:
    kind: super_weapon
    name: The Maw
    art: art/maw.svg
    symbol: diplomacy
    track: 3
    needs: any(rivals, energy + culture > 0)
    power:
      - steal: {amount: 2, resource: energy, from: rivals}
      - steal: {amount: 1, resource: culture, from: rivals}

  gravity_loom:
    kind: super_weapon
    name: Gravity Loom
    art: art/loom.svg
    symbol: diplomacy
    track: 4
    needs: any(your_orbiters) or any(rival_orbiters, progress > 0)
    power:
      - push_back: rival_orbiters
      - advance: your_orbiters

  clockbreaker:
    kind: super_weapon
    name: Clockbreaker
    art: art/clockbreaker.svg
    symbol: economy
    track: 4
    power:
      - roll_extra: 3
