cards:
  jennet:
    kind: character
    name: Jennet Sallow
    flavor: Nothing has ever been proved.
    tray: samphire_tray
    letter: book.jennet
    number: 3
    epithet: The poacher
    attributes: {aggression: 1, caution: 2, practicality: 2}
    resources: {food: 3, wealth: 1, magic: 1}
    action:
      name: Happen upon something
      cost: {energy: 2}
      once_a_day: true
      do:
        - receive: {food: 2}
    flaw: Cannot sleep under a roof
    abilities:
      - when: night_falls
        if: you.location.settlement == friendly
        do:
          - gain: {you.terror: 1}

  samphire_tray:
    kind: tray
    name: Samphire Tray
    color: "#4c7a3d"
    energy: 7
    health: 7
    terror: 8
    red_zone: 6
