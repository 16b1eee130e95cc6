# A player picks where a unit goes, and it takes a cheapest way there. Only a village makes the way
# matter, so at or near one the player is asked again, and can steer through it.
terms:
  step_cost:
    takes: {unit: unit, here: space, there: space}
    is: >-
      (1 if there.terrain == water and swimmer in unit.keywords else there.cost)
      + (climbing_cost if there.height > here.height and climber not in unit.keywords else 0)
  can_pass:
    takes: {unit: unit, there: space}
    is: not any(there.occupants, owner.team != unit.owner.team)
  within_reach:
    takes: {unit: unit, from: space, points: number}
    is: reach(from, points, step_cost(unit, here, there), can_pass(unit, there))
  way_to:
    takes: {unit: unit, to: space}
    is: path(unit.space, to, step_cost(unit, here, there), can_pass(unit, there))
  way_cost:
    takes:
      unit: unit
      way: {type: list, of: space}
    is: path_cost(unit.space, way, step_cost(unit, here, there))
  can_go_on_from:
    description: Whether a unit that goes to a friend's space has the points to leave it again.
    takes: {unit: unit, stop: space, points: number}
    is: >-
      any(within_reach(unit, stop, points - way_cost(unit, way_to(unit, stop))),
      not any(occupants - unit))
  destinations:
    description: The empty spaces within reach, and any friend's village that can be passed through.
    takes: {unit: unit, points: number}
    is: >-
      within_reach(unit, unit.space, points) where not any(occupants)
      or (terrain == village and it != unit.space and can_go_on_from(unit, it, points))
  can_move:
    description: One free neighbour settles it, which saves working out every destination.
    takes: {unit: unit, points: number}
    is: >-
      any(neighbours(unit.space), not any(occupants) and step_cost(unit, unit.space, it) <= points)
      or any(destinations(unit, points))
  is_in_need:
    takes: {unit: unit}
    is: unit.health < unit.max_health or unit.ammo < unit.missile.ammo or unit.mana < unit.spell.mana
  near_village:
    takes: {unit: unit, points: number}
    is: >-
      unit.space.terrain == village
      or (is_in_need(unit) and any(within_reach(unit, unit.space, points),
      terrain == village and it not in unit.villages))

effects:
  march:
    description: A unit's move action.
    takes: {unit: unit, points: number}
    do:
      - advance: {unit: unit, points: points}

  advance:
    description: A move that is no action. Terrain, villages and portals count as usual.
    takes:
      unit: unit
      points: number
    needs: unit.space and can_move(unit, points)
    says: "{{ unit }} moves, spending up to {{ points }} <movement>"
    do:
      - choose: destination
        from: sorted(destinations(unit, points), column * 1000 + row)
        ask: "Where does {{ unit }} go?"
        prefer: wish_to_stand_at(unit, it)
      - let:
          way: way_to(unit, destination)
          left: points - way_cost(unit, way)
      - say: "{{ unit }} moves from {{ unit.space }} to {{ destination }}."
      - for_each: step
        in: way
        do:
          - enter: {unit: unit, space: step}
      - if: count(destination.occupants) > 1
        then:
          - advance: {unit: unit, points: left}
          - return
      - if: unit.space and left > 0 and near_village(unit, left) and can_move(unit, left)
        may:
          - advance: {unit: unit, points: left}
        text: Move on
        ask: "{{ unit }} is at or near a village, with {{ left }} movement left. Move on?"
        prefer: -1

  enter:
    description: One step of a move. A push is no such step, and so sets off nothing.
    takes: {unit: unit, space: space}
    needs: unit.space
    do:
      - move: unit
        to: space
      - visit_village: unit
        if: space.terrain == village and space not in unit.villages

  visit_village:
    description: Heals and refills a unit, once a turn for each village.
    takes: {unit: unit}
    log: "{{ unit }} calls at the village on {{ unit.space }}."
    do:
      - gain: {unit.villages: unit.space}
      - heal: {unit: unit, amount: village_healing}
      - refill: unit
