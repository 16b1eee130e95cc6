# The numbers of the game. A pack changes one by defining it again with `override: true`.
terms:
  deck_size:
    description: How many cards each player is dealt as a deck.
    is: 30
  hand_size:
    description: How many cards each player starts with in hand.
    is: 5
  starting_health:
    description: The health that each player starts with.
    is: 30
  gold_each_turn:
    description: The gold that both players have as each turn starts.
    is: 1
  cards_to_recycle:
    description: How many cards a player banishes to recycle.
    is: 2

  # The rest are ours: the published explanation leaves them open.
  cards_for_loyalty:
    description: How many cards a player reveals for a loyalty ability.
    is: 2
  position_after_blocking:
    description: The position in which blocking leaves a champion.
    is: flipped
  positions_that_fight:
    description: The positions from which a champion can attack or block.
    is: [prepared]
  divider_of_blockers_damage:
    description: Who divides the blockers' damage among the attackers.
    is: defender
  attacker_plays_in_battle:
    description: Whether the attacker may make plays in a battle, as the defender may.
    is: true
  unbanishable_can_pay:
    description: Whether a power that costs banishing an unbanishable champion can be used.
    is: false
