# The numbers of the game. A pack changes one with `override: true`.
terms:
  actions_a_turn: {is: 3}
  actions_a_unit: {is: 2}
  hand_limit: {is: 2}
  recovery_cost: {is: 2}
  climbing_cost: {is: 1}
  village_healing: {is: 4}
  collision_damage: {is: 1}
  most_spell_dice: {is: 3}
  ballista_range: {is: 4}
  ballista_damage: {is: 1}
  points_a_flag: {is: 5}
  points_a_survivor: {is: 2}
  points_a_captive: {is: 2}
  points_a_village: {is: 1}
  die_faces:
    is: [knock, knock, miss, miss, power, power]
