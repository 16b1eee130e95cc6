terms:
  heading:
    description: The way from one space to another. Where it is as far across as down, across wins.
    takes: {from: space, to: space}
    is: compass_direction(from, to)
  stops_a_push:
    takes: {here: space, there: space}
    is: >-
      not there or there.height > here.height or any(there.occupants)
      or (portals_stop_a_push and any(portal_exits(there)))

effects:
  push:
    takes:
      unit: unit
      spaces: number
      toward: {type: choice, of: [north, east, south, west]}
    needs: unit.space
    do:
      - repeat: spaces
        do:
          - let:
              ahead: neighbour(unit.space, toward)
          - if: stops_a_push(unit.space, ahead)
            then:
              - say: "{{ unit }} is pushed {{ toward }}, and stopped short."
              - set: {provoked: unit}
                if: unit == primary_target and collision_damage > 0 and not harmless_caster
              - damage: {amount: collision_damage, to: unit}
              - return
          - move: unit
            to: ahead
          - say: "{{ unit }} is pushed to {{ ahead }}."

  knock_back:
    description: Pushes a unit straight away from `from`, which is this unit by default.
    takes:
      unit: unit
      spaces: {type: number, default: 1}
      from: {type: unit, default: this}
    needs: unit.space and from.space
    says: "push {{ unit }} back {{ spaces | plural('space') }}"
    do:
      - push:
          unit: unit
          spaces: spaces
          toward: heading(from.space, unit.space)

  shove:
    description: Pushes a unit in a straight line, in a direction that you choose.
    takes:
      unit: unit
      spaces: {type: number, default: 1}
      per_power: {type: number, default: 0}
    needs: unit.space
    says: >-
      push {{ unit }} {{ spaces | plural('space') }} in any
      direction{{ ', +' ~ per_power ~ ' for each <power>' if per_power }}
    do:
      - choose: direction
        from: [north, east, south, west]
        ask: "Push {{ unit }} which way?"
      - push:
          unit: unit
          spaces: spaces + per_power * power_rolled
          toward: direction
