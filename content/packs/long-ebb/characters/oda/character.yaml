cards:
  oda:
    kind: character
    name: Oda Tarbuck
    flavor: Has rowed the whole parish over the creek, and knows what each of them weighs.
    tray: tar_tray
    letter: book.oda
    number: 1
    epithet: The ferrywoman
    attributes: {aggression: 2, empathy: 1, courage: 1, practicality: 1}
    resources: {food: 3, wealth: 1, magic: 1}
    action:
      name: Carry the packs
      cost: {food: 1}
      once_a_day: true
      do:
        - receive: {energy: 2}
    flaw: Short-tempered
    abilities:
      - when: diplomacy_starts
        do:
          - lower_affinity: 1

  tar_tray:
    kind: tray
    name: Tar Tray
    color: "#3f4a56"
    energy: 6
    health: 9
    terror: 8
    red_zone: 6
