cards:
  sleeper:
    kind: car
    name: Sleeper
    tags: [for_sale]
    count: 2
    cargo: passenger
    cost: 5
    weight: 3
    coins: 1
    stars: 2
    flavor: Tea at six. Border at seven.
    abilities:
      - modify: this
        if: car_ahead.cargo == passenger
        gain: {stars: 2}

  dining_car:
    kind: car
    name: Dining Car
    tags: [for_sale]
    count: 2
    cargo: passenger
    cost: 3
    weight: 2
    coins: 1
    flavor: The soup leans into the bends.
    abilities:
      - modify: your_train where cargo == passenger
        gain: {coins: 1}

  observation_car:
    kind: car
    name: Observation Car
    tags: [for_sale]
    count: 2
    cargo: passenger
    cost: 5
    weight: 2
    stars: 1
    flavor: A fine view of where you have been.
    abilities:
      - modify: this
        if: is_last
        gain: {stars: 3}

  royal_saloon:
    kind: car
    name: Royal Saloon
    tags: [for_sale]
    count: 1
    cargo: passenger
    cost: 6
    weight: 4
    stars: 5
    flavor: One does not change at the junction.

  stowaways_van:
    kind: car
    name: Stowaways' Van
    tags: [for_sale]
    count: 2
    cargo: passenger
    cost: 3
    weight: 1
    stars: 1
    flavor: Empty, says a voice from inside.
    abilities:
      - when: coupled
        if: coupled_blind
        do:
          - you.stars gains 3
