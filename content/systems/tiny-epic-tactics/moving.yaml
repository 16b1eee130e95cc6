# A player picks where a unit goes, and it takes a cheapest way there. Only a village makes the way
# matter, so at or near one the player is asked again, and can steer through it.
terms:
  step_cost(unit, here is space, there is space): >-
    (1 if there.terrain == water and swimmer in unit.keywords else there.cost)
    + (climbing_cost if there.height > here.height and climber not in unit.keywords else 0)
  can_pass(unit, there is space): not any(there.occupants, owner.team != unit.owner.team)
  within_reach(unit, from is space, points):
    reach(from, points, step_cost(unit, here, there), can_pass(unit, there))
  way_to(unit, to is space):
    path(unit.space, to, step_cost(unit, here, there), can_pass(unit, there))
  way_cost(unit, way is list of space): path_cost(unit.space, way, step_cost(unit, here, there))
  can_go_on_from(unit, stop is space, points):
    description: Whether a unit that goes to a friend's space has the points to leave it again.
    is: >-
      any(within_reach(unit, stop, points - way_cost(unit, way_to(unit, stop))),
      not any(occupants - unit))
  destinations(unit, points):
    description: The empty spaces within reach, and any friend's village that can be passed through.
    is: >-
      within_reach(unit, unit.space, points) where not any(occupants)
      or (terrain == village and it != unit.space and can_go_on_from(unit, it, points))
  can_move(unit, points):
    description: One free neighbour settles it, which saves working out every destination.
    is: >-
      any(neighbours(unit.space), not any(occupants) and step_cost(unit, unit.space, it) <= points)
      or any(destinations(unit, points))
  is_in_need(unit):
    unit.health < unit.max_health or unit.ammo < unit.missile.ammo or unit.mana < unit.spell.mana
  near_village(unit, points): >-
    unit.space.terrain == village
    or (is_in_need(unit) and any(within_reach(unit, unit.space, points),
    terrain == village and it not in unit.villages))

effects:
  march(unit, points):
    description: A unit's move action.
    do:
      - advance: {unit: unit, points: points}

  advance(unit, points):
    description: A move that is no action. Terrain, villages and portals count as usual.
    needs: unit.space and can_move(unit, points)
    says: "{{ unit }} moves, spending up to {{ points }} <movement>"
    do:
      - choose: destination from sorted(destinations(unit, points), column * 1000 + row)
        ask: "Where does {{ unit }} go?"
        prefer: wish_to_stand_at(unit, it)
      - let:
          way: way_to(unit, destination)
          left: points - way_cost(unit, way)
      - say: "{{ unit }} moves from {{ unit.space }} to {{ destination }}."
      - for each step in way:
          - enter: {unit: unit, space: step}
      - if count(destination.occupants) > 1:
          - advance: {unit: unit, points: left}
          - return
      - if: unit.space and left > 0 and near_village(unit, left) and can_move(unit, left)
        may:
          - advance: {unit: unit, points: left}
        text: Move on
        ask: "{{ unit }} is at or near a village, with {{ left }} movement left. Move on?"
        prefer: -1

  enter(unit, space):
    description: One step of a move. A push is no such step, and so sets off nothing.
    needs: unit.space
    do:
      - move: unit to space
      - visit_village: unit
        if: space.terrain == village and space not in unit.villages

  visit_village(unit):
    description: Heals and refills a unit, once a turn for each village.
    log: "{{ unit }} calls at the village on {{ unit.space }}."
    do:
      - gain: {unit.villages: unit.space}
      - heal: {unit: unit, amount: village_healing}
      - refill: unit
