cards:
  the_sleepers:
    kind: rogue
    name: The Sleepers
    difficulty: 1
    dice: [4, 4, 5, 5, 6]
    actions:
      1:
        - collect: {amount: 1, resource: culture}
      2:
        - drain: {amount: 1, resource: energy, from: the_player}
      3:
        - launch
      4:
        - drain: {amount: 1, resource: culture, from: the_player}
      5:
        - advance: its_best_ship

  the_gleaners:
    kind: rogue
    name: The Gleaners
    difficulty: 2
    dice: [5, 5, 5, 6, 6]
    actions:
      1:
        - drain: {amount: 1, resource: energy, from: the_player}
      2:
        - steal: {amount: 1, resource: energy, from: the_player}
      3:
        - steal: {amount: 1, resource: culture, from: the_player}
      4:
        - launch
      5:
        - push_back: the_players_best_ship

  the_iron_synod:
    kind: rogue
    name: The Iron Synod
    difficulty: 3
    dice: [5, 5, 6, 6, 7]
    actions:
      1:
        - launch
      2:
        - steal: {amount: 1, resource: culture, from: the_player}
      3:
        - advance: its_best_ship
      4:
        - push_back: the_players_best_ship
      5:
        - advance_all: diplomacy

  the_hollow_court:
    kind: rogue
    name: The Hollow Court
    difficulty: 4
    dice: [5, 6, 6, 7, 7]
    actions:
      1:
        - steal: {amount: 1, resource: culture, from: the_player}
      2:
        - advance: its_best_ship
      3:
        - push_back: the_players_best_ship
      4:
        - steal: {amount: 2, resource: energy, from: the_player}
      5:
        - advance: {ship: its_best_ship, steps: 2}

  the_long_night:
    kind: rogue
    name: The Long Night
    difficulty: 5
    dice: [6, 6, 7, 7, 7]
    actions:
      1:
        - launch
        - steal: {amount: 1, resource: energy, from: the_player}
      2:
        - advance: its_best_ship
      3:
        - push_back: the_players_best_ship
        - launch
      4:
        - advance: {ship: its_best_ship, steps: 2}
      5:
        - send_home: the_players_best_ship
