cards:
  ore:
    kind: planet
    resource: energy
    symbol: economy
    track: 3
    points: 3
    power:
      - collect: {amount: 3, resource: energy}
  hymn: {like: ore, resource: culture, symbol: diplomacy}
  agora:
    like: hymn
    price: {culture: 1}
  mint: {like: ore}
  spare: {like: ore, count: 4}

  hoard:
    kind: mission
    count: 5
    points: 3
    goal: you.energy >= 5
  renown:
    like: hoard
    goal: you.culture >= 5

  drone:
    kind: rogue
    difficulty: 1
    dice: [2, 3, 3, 3, 3]
    actions:
      1:
        - steal: {amount: 1, resource: energy, from: the_player}
      2-5:
        - push_back: the_players_best_ship
