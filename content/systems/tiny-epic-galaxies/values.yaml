# The numbers of the game. A pack changes one with `override: true`.
# Those that a player mat shows are in mat.yaml.
terms:
  starting_energy: {is: 2}
  starting_culture: {is: 1}
  spare_planets: {is: 2}
  longest_row: {is: 6}
  missions_seen: {is: 2}
  free_rerolls_a_turn: {is: 1}
  reroll_cost: {is: 1}
  follow_cost: {is: 1}
  dice_given_up: {is: 2}
  points_to_end: {is: 21}
  rogue_ships: {is: 4}
  extra_turn_dice: {is: 3}
  die_faces:
    is: [move, energy, culture, diplomacy, economy, colony]

  # The rest are ours, in whole or in part: the published explanation leaves them open.
  conversions_a_turn: {is: 1}
  turned_die_can_be_followed: {is: true}
  ships_an_orbit:
    description: How many ships one player may have in one orbit.
    is: 1
  last_level: {is: 6}
