terms:
  prospects_of(player):
    description: A rough worth, in tenths of a point, of all that a player has.
    is: >-
      10 * player.points + 8 * player.level + player.energy + 2 * player.culture
      + sum(player.fleet where orbiting, 4 + 8 * site.points * progress / site.track)

measures:
  score:
    is: prospects_of(you) - max(rivals, prospects_of(it))
  tier:
    description: A longer orbit pays more points, so a world is compared with those as long.
    is: this.track if this is world else 0
  points:
    is: you.points
  level:
    is: you.level
  colonies:
    is: count(you.colonies)
