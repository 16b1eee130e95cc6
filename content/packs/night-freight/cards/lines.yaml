cards:
  salt_flats:
    kind: line
    name: Salt Flats
    steam: 11
    flavor: Ninety miles, and one signal.

  widows_grade:
    kind: line
    name: Widow's Grade
    steam: 7
    flavor: The guard gets out and walks ahead.
    abilities:
      - when: stalled
        do:
          - you.stars loses 2

  market_halt:
    kind: line
    name: Market Halt
    steam: 8
    flavor: Sold before the brakes are on.
    abilities:
      - modify: players.train where cargo == goods
        gain: {coins: 1}

  seaside_branch:
    kind: line
    name: Seaside Branch
    steam: 8
    flavor: First to see the water buys the chips.
    abilities:
      - modify: players.train where cargo == passenger
        gain: {stars: 1}

  drovers_loop:
    kind: line
    name: Drovers' Loop
    steam: 9
    flavor: They know the way, and lean into it.
    abilities:
      - modify: players.train where cargo == animal
        lose: {weight: 1}

  long_tunnel:
    kind: line
    name: Long Tunnel
    steam: 9
    flavor: Count the cars going in. Count them again.
    abilities:
      - when: any_blind_coupling
        do:
          - you.stars gains 1

  high_viaduct:
    kind: line
    name: High Viaduct
    steam: 9
    flavor: Photographers wait all night for a long one.
    abilities:
      - when: arrival
        if: count(your_train) >= 5
        do:
          - you.stars gains 3

  breakers_yard:
    kind: line
    name: Breaker's Yard
    steam: 8
    flavor: Do not stop for long.
    abilities:
      - when: arrival
        do:
          - may:
              - scrap a_car
