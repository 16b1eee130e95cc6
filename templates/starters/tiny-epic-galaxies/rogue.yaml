cards:
  the_swarm:
    kind: rogue
    name: The Swarm
    difficulty: 2
    dice: [5, 5, 5, 6, 6]    # at levels 1 to 5
    actions:                 # what its colony die does at each level
      1-2:
        - launch
      3-4:
        - steal: {amount: 1, resource: energy, from: the_player}
      5:
        - push_back: the_players_best_ship
