# How a scripted seat plays, which is ours. It takes whatever has the highest `prefer`, and bots
# start from the same advice. A pack can override these terms to give its enemy another temper.
terms:
  steps_to_ground:
    description: To the nearest of some spaces. With goals, it goes round walls and through portals.
    takes:
      from: space
      ground: {type: list, of: space}
    is: >-
      0 if not from or not any(ground)
      else count(path(from, first(lowest(ground, distance(from, it))), 1, true))
      if is_played_for_goals else min(ground, distance(from, it))
  ground_sought_by:
    description: The ground that a goal, or else a flag, calls a unit to.
    takes: {unit: unit}
    is: >-
      (goals_in_team_of(unit.owner) where not any(subjects) or unit in subjects).site
      + each(open_flags, area(trigger))
  prey_of:
    description: The units that a goal says to defeat, or else every enemy.
    takes: {unit: unit}
    is: >-
      highest(opposing_units(unit.owner) where space,
      1 if it in goals_in_team_of(unit.owner).subjects else 0)
  steps_to_its_aim:
    takes: {unit: unit, from: space}
    is: >-
      steps_to_ground(from,
      ground_sought_by(unit) if any(ground_sought_by(unit)) else prey_of(unit).space)
  could_attack_from:
    takes: {unit: unit, from: space}
    is: >-
      any(prey_of(unit),
      (unit.melee.damage > 0 and space in neighbours(from) and space.height == from.height)
      or (unit.ammo > 0 and is_in_range_from(from, space, unit.missile.range))
      or (has_mana(unit) and casting_deed(unit) == attacking
      and is_in_range_from(from, space, unit.spell.range)))
  is_well_placed:
    description: Whether a unit would be on the ground that it seeks or, seeking none, could attack.
    takes: {unit: unit, at: space}
    is: at in ground_sought_by(unit) if any(ground_sought_by(unit)) else could_attack_from(unit, at)
  stays_behind_guards:
    description: A unit that a goal says to defeat stays put while it has others to fight for it.
    takes: {unit: unit}
    is: >-
      any(rivals.scenario_goals, unit in subjects and any(units_in_team_of(unit.owner) - subjects))

  wish_to_attack:
    description: An attack comes first, on the target with the least health.
    takes: {target: unit}
    is: 100 - target.health
  wish_to_cast:
    takes: {unit: unit, target: unit}
    is: >-
      wish_to_attack(target) if casting_deed(unit) == attacking
      else 70 - target.health if unit.spell.type == hex or is_wounded(target) else -1
  wish_to_move:
    description: Then a move, by the unit that is nearest to its aim without being well placed.
    takes: {unit: unit}
    is: >-
      -1 if stays_behind_guards(unit) or is_well_placed(unit, unit.space)
      else max(1, 50 - steps_to_its_aim(unit, unit.space))
  wish_to_stand_at:
    takes: {unit: unit, spot: space}
    is: >-
      -1000 if any(spot.occupants)
      else (100 if is_well_placed(unit, spot) else 0) - steps_to_its_aim(unit, spot)

  is_the_scripted_enemy:
    takes: {player: player}
    is: player.scripted and is_played_for_goals
  actions_this_turn:
    description: The enemy has a turn's actions for each player, unless it is down to one unit.
    is: actions_a_turn * (count(rivals) if is_the_scripted_enemy(you) and count(you.party) > 1 else 1)

rules:
  the_enemy_draws_no_tactics:
    instead_of: draw
    if: is_the_scripted_enemy(actor)
    do: []

  the_enemy_is_dealt_no_tactics:
    when: deal_tactics
    if: is_the_scripted_enemy(the_last_seat)
    do:
      - move: (players where scripted).hand
        to: tactic_deck
      - shuffle: tactic_deck
