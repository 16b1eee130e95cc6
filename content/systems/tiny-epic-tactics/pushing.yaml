terms:
  #: The way from one space to another. Where it is as far across as down, across wins.
  heading(from is space, to is space): compass_direction(from, to)
  stops_a_push(here is space, there is space): >-
    not there or there.height > here.height or any(there.occupants)
    or (portals_stop_a_push and any(portal_exits(there)))

effects:
  push(unit, spaces, toward is direction):
    needs: unit.space
    do:
      - repeat spaces:
          - let ahead: neighbour(unit.space, toward)
          - if stops_a_push(unit.space, ahead):
              - say: "{{ unit }} is pushed {{ toward }}, and stopped short."
              - if unit == primary_target and collision_damage > 0 and not harmless_caster:
                  - set provoked to unit
              - damage(collision_damage, to = unit)
              - return
          - move unit to ahead
          - say: "{{ unit }} is pushed to {{ ahead }}."

  #: Pushes a unit straight away from `from`, which is this unit by default.
  knock_back(unit, spaces = 1, from is unit = this):
    needs: unit.space and from.space
    says: "push {{ unit }} back {{ spaces | plural('space') }}"
    do: push(unit, spaces, toward = heading(from.space, unit.space))

  #: Pushes a unit in a straight line, in a direction that you choose.
  shove(unit, spaces = 1, per_power = 0):
    needs: unit.space
    says: >-
      push {{ unit }} {{ spaces | plural('space') }} in any
      direction{{ ', +' ~ per_power ~ ' for each <power>' if per_power }}
    do:
      - choose: direction from every(direction)
        ask: "Push {{ unit }} which way?"
      - push(unit, spaces + per_power * power_rolled, toward = direction)
