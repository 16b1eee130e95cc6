# The numbers of the game. A pack changes one with `override: true`.
terms:
  #: How many actions a player has each turn.
  actions_a_turn: 3
  #: How many of them one unit may take.
  actions_a_unit: 2
  #: How many tactics each player is dealt, to keep one.
  tactics_seen: 2
  #: How many tactics a player may hold at the end of their turn.
  hand_limit: 2
  #: The health that a weakened unit pays to push on.
  recovery_cost: 2
  #: The further movement that a step up costs.
  climbing_cost: 1
  #: The health that a village gives back.
  village_healing: 4
  #: The damage to a unit whose push is stopped short.
  collision_damage: 1
  #: The most dice that a spell can roll.
  most_spell_dice: 3
  #: How many spaces a ballista reaches.
  ballista_range: 4
  #: The damage that a ballista deals.
  ballista_damage: 1
  #: What each flag that a player has taken scores.
  points_a_flag: 5
  #: What each of a player's surviving units scores.
  points_a_survivor: 2
  #: What each captive scores.
  points_a_captive: 2
  #: What each unit scores for ending the game on a village.
  points_a_village: 1
  #: The time limit of a game with goals, unless its scenario gives one.
  rounds_for_goals: 20
  #: The faces of an action die.
  die_faces: [knock, knock, miss, miss, power, power]
  #: The attacks whose damage water and forest change. The ballista's is `siege`.
  ground_affects: [blade, bow, magic, siege]
  #: Whether a push stops short of a portal's space.
  portals_stop_a_push: true
