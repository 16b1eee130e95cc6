cards:
  wystan:
    kind: character
    name: Wystan Crake
    flavor: Lost his faith some years ago, and keeps its room aired.
    tray: mussel_tray
    letter: book.wystan
    number: 2
    epithet: The gravedigger
    attributes: {empathy: 1, courage: 2, spirituality: 2}
    resources: {food: 2, magic: 2}
    action:
      name: Have a word with the dead
      cost: {energy: 2}
      once_a_day: true
      do:
        - gain: {you.magic: 1}
        - lose: {you.terror: 1}
    flaw: Sorry for whatever he buries
    abilities:
      - when: you_win_a_combat
        do:
          - gain: {you.terror: 1}

  mussel_tray:
    kind: tray
    name: Mussel Tray
    color: "#4b4587"
    energy: 6
    health: 8
    terror: 9
    red_zone: 7
