# How a scripted seat plays, which is ours. It takes whatever has the highest `prefer`, and bots
# start from the same advice. A pack can override these terms to give its enemy another temper.
terms:
  #: To the nearest of some spaces. With goals, it goes round walls and through portals.
  steps_to_ground(from is space, ground is list of space): >-
    0 if not from or not any(ground)
    else count(path(from, first(lowest(ground, distance(from, it))), 1, true))
    if is_played_for_goals else min(ground, distance(from, it))
  #: The ground that a goal, or else a flag, calls a unit to.
  ground_sought_by(unit): >-
    (goals_in_team_of(unit.owner) where not any(subjects) or unit in subjects).site
    + each(open_flags, area(trigger))
  #: The units that a goal says to defeat, or else every enemy.
  prey_of(unit): >-
    highest(opposing_units(unit.owner) where space,
    1 if it in goals_in_team_of(unit.owner).subjects else 0)
  steps_to_its_aim(unit, from is space): >-
    steps_to_ground(from,
    ground_sought_by(unit) if any(ground_sought_by(unit)) else prey_of(unit).space)
  could_attack_from(unit, from is space): >-
    any(prey_of(unit),
    (unit.melee.damage > 0 and space in neighbours(from) and space.height == from.height)
    or (unit.ammo > 0 and is_in_range_from(from, space, unit.missile.range))
    or (has_mana(unit) and casting_deed(unit) == attacking
    and is_in_range_from(from, space, unit.spell.range)))
  #: Whether a unit would be on the ground that it seeks or, seeking none, could attack.
  is_well_placed(unit, at is space):
    at in ground_sought_by(unit) if any(ground_sought_by(unit)) else could_attack_from(unit, at)
  #: A unit that a goal says to defeat stays put while it has others to fight for it.
  stays_behind_guards(unit):
    any(rivals.scenario_goals, unit in subjects and any(units_in_team_of(unit.owner) - subjects))

  #: An attack comes first, on the target with the least health.
  wish_to_attack(target is unit): 100 - target.health
  wish_to_cast(unit, target is unit): >-
    wish_to_attack(target) if casting_deed(unit) == attacking
    else 70 - target.health if unit.spell.type == hex or is_wounded(target) else -1
  #: Then a move, by the unit that is nearest to its aim without being well placed.
  wish_to_move(unit): >-
    -1 if stays_behind_guards(unit) or is_well_placed(unit, unit.space)
    else max(1, 50 - steps_to_its_aim(unit, unit.space))
  wish_to_stand_at(unit, spot is space): >-
    -1000 if any(spot.occupants)
    else (100 if is_well_placed(unit, spot) else 0) - steps_to_its_aim(unit, spot)

  is_the_scripted_enemy(player): player.scripted and is_played_for_goals
  #: The enemy has a turn's actions for each player, unless it is down to one unit.
  actions_this_turn:
    actions_a_turn * (count(rivals) if is_the_scripted_enemy(you) and count(you.party) > 1 else 1)

rules:
  the_enemy_draws_no_tactics:
    instead_of: draw
    if: is_the_scripted_enemy(actor)
    do: []

  the_enemy_is_dealt_no_tactics:
    when: deal_tactics
    if: is_the_scripted_enemy(the_last_seat)
    do: shuffle (players where scripted).hand into tactic_deck
