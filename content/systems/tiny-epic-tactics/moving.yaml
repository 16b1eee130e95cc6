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
  #: Whether a unit that goes to a friend's space has the points to leave it again.
  can_go_on_from(unit, stop is space, points): >-
    any(within_reach(unit, stop, points - way_cost(unit, way_to(unit, stop))),
    not any(occupants - unit))
  #: The empty spaces within reach, and any friend's village that can be passed through.
  destinations(unit, points): >-
    within_reach(unit, unit.space, points) where not any(occupants)
    or (terrain == village and it != unit.space and can_go_on_from(unit, it, points))
  #: One free neighbour settles it, which saves working out every destination.
  can_move(unit, points): >-
    any(neighbours(unit.space), not any(occupants) and step_cost(unit, unit.space, it) <= points)
    or any(destinations(unit, points))
  is_in_need(unit):
    unit.health < unit.max_health or unit.ammo < unit.missile.ammo or unit.mana < unit.spell.mana
  near_village(unit, points): >-
    unit.space.terrain == village
    or (is_in_need(unit) and any(within_reach(unit, unit.space, points),
    terrain == village and it not in unit.villages))

effects:
  #: A unit's move action.
  march(unit, points): advance(unit, points)

  #: A move that is no action. Terrain, villages and portals count as usual.
  advance(unit, points):
    needs: unit.space and can_move(unit, points)
    says: "{{ unit }} moves, spending up to {{ points }} <movement>"
    do:
      - choose: destination from sorted(destinations(unit, points), column * 1000 + row)
        ask: "Where does {{ unit }} go?"
        prefer: wish_to_stand_at(unit, it)
      - let way: way_to(unit, destination)
      - let left: points - way_cost(unit, way)
      - say: "{{ unit }} moves from {{ unit.space }} to {{ destination }}."
      - for each step in way: enter(unit, step)
      - if count(destination.occupants) > 1:
          - advance(unit, left)
          - return
      - if: unit.space and left > 0 and near_village(unit, left) and can_move(unit, left)
        may: advance(unit, left)
        text: Move on
        ask: "{{ unit }} is at or near a village, with {{ left }} movement left. Move on?"
        prefer: -1

  #: One step of a move. A push is no such step, and so sets off nothing.
  enter(unit, space):
    needs: unit.space
    do:
      - move unit to space
      - if space.terrain == village and space not in unit.villages: visit_village unit

  #: Heals and refills a unit, once a turn for each village.
  visit_village(unit):
    log: "{{ unit }} calls at the village on {{ unit.space }}."
    do:
      - unit.villages gains unit.space
      - heal(unit, village_healing)
      - refill unit
