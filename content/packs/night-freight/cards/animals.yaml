cards:
  goose_wagon:
    kind: car
    name: Goose Wagon
    tags: [for_sale]
    count: 3
    cargo: animal
    cost: 2
    weight: 1
    stars: 1
    flavor: Heard three stations ahead.
    abilities:
      - when: arrival
        do:
          - others.coins loses 1

  horse_box:
    kind: car
    name: Horse Box
    tags: [for_sale]
    count: 2
    cargo: animal
    cost: 4
    weight: 2
    stars: 2
    flavor: The favourite travels facing forwards.
    abilities:
      - modify: your_train where cargo == animal and it != this
        gain: {stars: 1}

  elephant_car:
    kind: car
    name: Elephant Car
    tags: [for_sale]
    count: 2
    cargo: animal
    cost: 5
    weight: 5
    stars: 5
    flavor: She packed her own trunk.

  pigeon_loft:
    kind: car
    name: Pigeon Loft
    tags: [for_sale]
    count: 2
    cargo: animal
    cost: 2
    weight: 1
    coins: 1
    flavor: They will be home before you are.
    abilities:
      - when: coupled
        do:
          - scout
