terms:
  prospects_of(player):
    description: A rough worth, in points of health, of all that a player has.
    is: >-
      player.health + 3 * count(player.hand)
      + sum(player.in_play, 3 + (offense + defense) / 2)

measures:
  score:
    is: prospects_of(you) - prospects_of(opponent)
  health_left:
    is: max(you.health, 0)
