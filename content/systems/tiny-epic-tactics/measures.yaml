terms:
  steps_to_a_flag(unit):
    min(open_flags, distance(unit.space, first(area(trigger)))) if unit.space else 0
  #: A player's points, with a little for health and for holding or nearing a flag.
  prospects_of(player): >-
    10 * points(player) + 3 * sum(player.party.health)
    + sum(open_flags, (1 + progress) * strength(player, it))
    - sum(player.party, steps_to_a_flag(it)) + sum(goals_in_team_of(player), prospects)

measures:
  score: prospects_of(you) - max(rivals, prospects_of(it))
  points: points(you)
  units_left: count(you.party)
