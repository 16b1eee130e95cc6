terms:
  #: A rough worth, in tenths of a point, of all that a player has.
  prospects_of(player): >-
    10 * player.points + 8 * player.level + player.energy + 2 * player.culture
    + sum(player.fleet where orbiting, 4 + 8 * site.points * progress / site.track)

measures:
  score: prospects_of(you) - max(rivals, prospects_of(it))
  #: A longer orbit pays more points, so a world is compared with those as long.
  tier: this.track if this is world else 0
  points: you.points
  level: you.level
  colonies: count(you.colonies)
