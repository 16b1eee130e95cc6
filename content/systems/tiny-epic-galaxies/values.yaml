# The numbers of the game. A pack changes one with `override: true`.
# Those that a player mat shows are in mat.yaml.
terms:
  #: The energy that each empire starts with.
  starting_energy: 2
  #: The culture that each empire starts with.
  starting_culture: 1
  #: How many more planets the row has than there are players.
  spare_planets: 2
  #: The most planets that the row can have.
  longest_row: 6
  #: How many missions each player is dealt, to keep one.
  missions_seen: 2
  #: How many rerolls cost nothing each turn.
  free_rerolls_a_turn: 1
  #: The energy that each further reroll costs.
  reroll_cost: 1
  #: The culture that it costs to follow another player's die.
  follow_cost: 1
  #: How many dice the converter takes, besides the one that it turns.
  dice_given_up: 2
  #: The score that triggers the last round.
  points_to_end: 21
  #: How many ships a rogue galaxy has.
  rogue_ships: 4
  #: How many dice a rogue rolls in the extra turn that full culture gives.
  extra_turn_dice: 3
  #: The faces of an action die.
  die_faces: [move, energy, culture, diplomacy, economy, colony]

  # The rest are ours, in whole or in part: the published explanation leaves them open.
  #: How often the converter may be used each turn.
  conversions_a_turn: 1
  #: Whether others may follow a die that the converter has turned.
  turned_die_can_be_followed: true
  #: Whether you may follow a rogue's colony die that changed nothing.
  idle_colony_die_can_be_followed: true
  #: How many ships one player may have in one orbit.
  ships_an_orbit: 1
  #: The highest level that an empire can reach.
  last_level: 6
