state:
  actions_left: number

terms:
  is_ready(unit, deed is unit_deed):
    description: Whether a unit of yours may take an action of this sort now.
    is: >-
      actions_left > 0 and not unit.weakened
      and (count(you.party) == 1 or (deed not in unit.deeds and count(unit.deeds) < actions_a_unit))
  can_push_on(unit):
    description: A unit never pays its last health.
    is: unit.health > recovery_cost

effects:
  turn:
    override: true
    do:
      - if any(you.party):
          - start_turn
          - check_control
          - take_actions
          - rest_idle_units
          - draw_tactic
      - end_turn

  start_turn:
    description: Offers each weakened unit the chance to push on.
    do:
      - for each unit in you.party where weakened and can_push_on(it):
          - may:
              - push_on: unit
            text: "Pay {{ recovery_cost }} of its {{ unit.health }} health"
            ask: "{{ unit }} is weakened. Push on, so that it can act this turn?"
            prefer: -1

  push_on(unit):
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

  spend_action(unit, deed is unit_deed):
    description: Counts the action that a unit has just taken.
    do:
      - lose: {actions_left: 1}
      - gain: {unit.deeds: deed}
      - weaken: unit
        if: count(unit.deeds) >= 2 and count(you.party) > 2

  rest_idle_units:
    - cure: you.party where weakened and not any(deeds)

  draw_tactic:
    - draw: 1
    - discard: count(you.hand) - hand_limit
      if: count(you.hand) > hand_limit

  end_turn:
    - let busy: units where any(deeds) or any(villages)
    - set: {busy.deeds: [], busy.villages: []}
    - check_for_end

rules:
  last_two_recover:
    when: capture
    if: count(loser.party) == 2
    do:
      - cure: loser.party
