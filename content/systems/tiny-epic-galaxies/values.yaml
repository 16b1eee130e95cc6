# The numbers of the game. A pack changes one with `override: true`.
# Those that a player mat shows are in mat.yaml.
terms:
  starting_energy:
    description: The energy that each empire starts with.
    is: 2
  starting_culture:
    description: The culture that each empire starts with.
    is: 1
  spare_planets:
    description: How many more planets the row has than there are players.
    is: 2
  longest_row:
    description: The most planets that the row can have.
    is: 6
  missions_seen:
    description: How many missions each player is dealt, to keep one.
    is: 2
  free_rerolls_a_turn:
    description: How many rerolls cost nothing each turn.
    is: 1
  reroll_cost:
    description: The energy that each further reroll costs.
    is: 1
  follow_cost:
    description: The culture that it costs to follow another player's die.
    is: 1
  dice_given_up:
    description: How many dice the converter takes, besides the one that it turns.
    is: 2
  points_to_end:
    description: The score that triggers the last round.
    is: 21
  rogue_ships:
    description: How many ships a rogue galaxy has.
    is: 4
  extra_turn_dice:
    description: How many dice a rogue rolls in the extra turn that full culture gives.
    is: 3
  die_faces:
    description: The faces of an action die.
    is: [move, energy, culture, diplomacy, economy, colony]

  # The rest are ours, in whole or in part: the published explanation leaves them open.
  conversions_a_turn:
    description: How often the converter may be used each turn.
    is: 1
  turned_die_can_be_followed:
    description: Whether others may follow a die that the converter has turned.
    is: true
  idle_colony_die_can_be_followed:
    description: Whether you may follow a rogue's colony die that changed nothing.
    is: true
  ships_an_orbit:
    description: How many ships one player may have in one orbit.
    is: 1
  last_level:
    description: The highest level that an empire can reach.
    is: 6
