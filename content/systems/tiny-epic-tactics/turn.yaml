types:
  unit_deed: {type: choice, of: [moving, attacking, casting]}

state:
  actions_left: {type: number}

terms:
  is_ready:
    description: Whether a unit of yours may take an action of this sort now.
    takes: {unit: unit, deed: unit_deed}
    is: >-
      actions_left > 0 and not unit.weakened
      and (count(you.party) == 1 or (deed not in unit.deeds and count(unit.deeds) < actions_a_unit))
  can_push_on:
    description: A unit never pays its last health.
    takes: {unit: unit}
    is: unit.health > recovery_cost

effects:
  turn:
    override: true
    do:
      - if: any(you.party)
        then:
          - start_turn
          - check_control
          - take_actions
          - rest_idle_units
          - draw_tactic
      - end_turn

  start_turn:
    description: Offers each weakened unit the chance to push on.
    do:
      - for_each: unit
        in: you.party where weakened and can_push_on(it)
        do:
          - may:
              - push_on: unit
            text: "Pay {{ recovery_cost }} of its {{ unit.health }} health"
            ask: "{{ unit }} is weakened. Push on, so that it can act this turn?"
            prefer: -1

  push_on:
    takes: {unit: unit}
    needs: unit.weakened
    do:
      - say: "{{ unit }} pays {{ recovery_cost }} health to push on."
      - lose: {unit.health: recovery_cost}
      - cure: unit

  take_actions:
    description: Tactics share the menu, and may still be played after the last action.
    do:
      - set: {actions_left: actions_this_turn}
      - offer: actions
        ask: "What next? Actions left: {{ actions_left }}."
        pass: End the turn
        again: true
      - set: {actions_left: 0}

  spend_action:
    description: Counts the action that a unit has just taken.
    takes: {unit: unit, deed: unit_deed}
    do:
      - lose: {actions_left: 1}
      - gain: {unit.deeds: deed}
      - weaken: unit
        if: count(unit.deeds) >= 2 and count(you.party) > 2

  rest_idle_units:
    do:
      - cure: you.party where weakened and not any(deeds)

  draw_tactic:
    do:
      - draw: 1
      - discard: count(you.hand) - hand_limit
        if: count(you.hand) > hand_limit

  end_turn:
    do:
      - let:
          busy: units where any(deeds) or any(villages)
      - set: {busy.deeds: [], busy.villages: []}
      - check_for_end

rules:
  last_two_recover:
    when: capture
    if: count(loser.party) == 2
    do:
      - cure: loser.party
