# The numbers of the game. A pack changes one with `override: true`.
terms:
  actions_a_turn:
    description: How many actions a player has each turn.
    is: 3
  actions_a_unit:
    description: How many of them one unit may take.
    is: 2
  tactics_seen:
    description: How many tactics each player is dealt, to keep one.
    is: 2
  hand_limit:
    description: How many tactics a player may hold at the end of their turn.
    is: 2
  recovery_cost:
    description: The health that a weakened unit pays to push on.
    is: 2
  climbing_cost:
    description: The further movement that a step up costs.
    is: 1
  village_healing:
    description: The health that a village gives back.
    is: 4
  collision_damage:
    description: The damage to a unit whose push is stopped short.
    is: 1
  most_spell_dice:
    description: The most dice that a spell can roll.
    is: 3
  ballista_range:
    description: How many spaces a ballista reaches.
    is: 4
  ballista_damage:
    description: The damage that a ballista deals.
    is: 1
  points_a_flag:
    description: What each flag that a player has taken scores.
    is: 5
  points_a_survivor:
    description: What each of a player's surviving units scores.
    is: 2
  points_a_captive:
    description: What each captive scores.
    is: 2
  points_a_village:
    description: What each unit scores for ending the game on a village.
    is: 1
  rounds_for_goals:
    description: The time limit of a game with goals, unless its scenario gives one.
    is: 20
  die_faces:
    description: The faces of an action die.
    is: [knock, knock, miss, miss, power, power]
  ground_affects:
    description: The attacks whose damage water and forest change. The ballista's is `siege`.
    is: [blade, bow, magic, siege]
  portals_stop_a_push:
    description: Whether a push stops short of a portal's space.
    is: true
