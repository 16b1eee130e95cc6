terms:
  #: A rough worth, in points of health, of all that a player has.
  prospects_of(player): >-
    player.health + 3 * count(player.hand)
    + sum(player.in_play, 3 + (offense + defense) / 2)

measures:
  score: prospects_of(you) - prospects_of(opponent)
  health_left: max(you.health, 0)
