cards:
  banking_engine:
    kind: car
    name: Banking Engine
    tags: [for_sale]
    count: 2
    cargo: crew
    cost: 3
    weight: 0
    flavor: All push and no glory.
    abilities:
      - modify: you
        gain: {steam: 3}

  brake_van:
    kind: car
    name: Brake Van
    tags: [for_sale]
    count: 2
    cargo: crew
    cost: 3
    weight: 1
    stars: 1
    flavor: A stove, a lamp and a very large wheel.
    abilities:
      - instead_of: stall
        if: actor == you
        do:
          - uncouple last_car

  shunter:
    kind: car
    name: Shunter
    tags: [for_sale]
    count: 2
    cargo: crew
    cost: 2
    weight: 1
    coins: 1
    flavor: Never been further than the water tower.
    abilities:
      - action: yard
        limit: 1
        cost: {you.coins: 1}
        do:
          - uncouple another_car
