cards:
  timber_flat:
    kind: car
    name: Timber Flat
    tags: [for_sale]
    count: 3
    cargo: goods
    cost: 3
    weight: 3
    coins: 3
    stars: 1
    flavor: Half a forest, lying down.

  bullion_van:
    kind: car
    name: Bullion Van
    tags: [for_sale]
    count: 2
    cargo: goods
    cost: 6
    weight: 4
    coins: 2
    stars: 4
    flavor: Labelled TURNIPS.

  mail_van:
    kind: car
    name: Mail Van
    tags: [for_sale]
    count: 3
    cargo: goods
    cost: 3
    weight: 1
    coins: 1
    flavor: Sorted at sixty miles an hour.
    abilities:
      - when: coupled
        do:
          - draw

  ice_wagon:
    kind: car
    name: Ice Wagon
    tags: [for_sale]
    count: 2
    cargo: goods
    cost: 4
    weight: 2
    coins: 1
    flavor: It arrives a little smaller.
    abilities:
      - when: arrival
        do:
          - you.stars gains count(your_train where cargo == goods)

  powder_van:
    kind: car
    name: Powder Van
    tags: [for_sale]
    count: 2
    cargo: goods
    cost: 4
    weight: 2
    stars: 3
    flavor: No smoking. No sneezing.
    abilities:
      - when: stalled
        do:
          - you.stars loses 3

  scrap_wagon:
    kind: car
    name: Scrap Wagon
    tags: [for_sale]
    count: 3
    cargo: goods
    cost: 2
    weight: 1
    coins: 1
    flavor: It has its eye on the others.
    abilities:
      - when: arrival
        do:
          - may:
              - scrap another_car
