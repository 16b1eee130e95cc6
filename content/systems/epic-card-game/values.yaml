# The numbers of the game. A pack changes one by defining it again with `override: true`.
terms:
  #: How many cards each player is dealt as a deck.
  deck_size: 30
  #: How many cards each player starts with in hand.
  hand_size: 5
  #: The health that each player starts with.
  starting_health: 30
  #: The gold that both players have as each turn starts.
  gold_each_turn: 1
  #: How many cards a player banishes to recycle.
  cards_to_recycle: 2

  # The rest are ours: the published explanation leaves them open.
  #: How many cards a player reveals for a loyalty ability.
  cards_for_loyalty: 2
  #: The position in which blocking leaves a champion.
  position_after_blocking: flipped
  #: The positions from which a champion can attack or block.
  positions_that_fight: [prepared]
  #: Who divides the blockers' damage among the attackers.
  divider_of_blockers_damage: defender
  #: Whether the attacker may make plays in a battle, as the defender may.
  attacker_plays_in_battle: true
  #: Whether a power that costs banishing an unbanishable champion can be used.
  unbanishable_can_pay: false
