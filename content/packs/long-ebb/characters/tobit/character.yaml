cards:
  tobit:
    kind: character
    name: Tobit Farthing
    flavor: Believes that anything can be put right by a sufficiently clear letter.
    tray: ochre_tray
    letter: book.tobit
    number: 4
    epithet: The under-clerk
    attributes: {empathy: 2, caution: 1, practicality: 1, spirituality: 1}
    resources: {food: 2, wealth: 3, reputation: 1, magic: 1}
    action:
      name: Write a letter for someone
      cost: {energy: 2}
      once_a_day: true
      do:
        - receive: {wealth: 1, reputation: 1}
    flaw: Sees it all coming
    abilities:
      - when: combat_starts
        limit: 1
        do:
          - gain: {you.terror: 1}

  ochre_tray:
    kind: tray
    name: Ochre Tray
    color: "#b0761e"
    energy: 6
    health: 8
    terror: 8
    red_zone: 6
