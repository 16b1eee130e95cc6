state:
  actions_left: number

terms:
  #: Whether a unit of yours may take an action of this sort now.
  is_ready(unit, deed is unit_deed): >-
    actions_left > 0 and not unit.weakened
    and (count(you.party) == 1 or (deed not in unit.deeds and count(unit.deeds) < actions_a_unit))
  #: A unit never pays its last health.
  can_push_on(unit): unit.health > recovery_cost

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

  #: Offers each weakened unit the chance to push on.
  start_turn:
    - for each unit in you.party where weakened and can_push_on(it):
        - may: push_on unit
          text: "Pay {{ recovery_cost }} of its {{ unit.health }} health"
          ask: "{{ unit }} is weakened. Push on, so that it can act this turn?"
          prefer: -1

  push_on(unit):
    needs: unit.weakened
    do:
      - say: "{{ unit }} pays {{ recovery_cost }} health to push on."
      - unit.health loses recovery_cost
      - cure unit

  #: Tactics share the menu, and may still be played after the last action.
  take_actions:
    - set actions_left to actions_this_turn
    - offer: actions
      ask: "What next? Actions left: {{ actions_left }}."
      pass: End the turn
      again: true
    - set actions_left to 0

  #: Counts the action that a unit has just taken.
  spend_action(unit, deed is unit_deed):
    - actions_left loses 1
    - unit.deeds gains deed
    - if count(unit.deeds) >= 2 and count(you.party) > 2: weaken unit

  rest_idle_units: cure(you.party where weakened and not any(deeds))

  draw_tactic:
    - draw 1
    - if count(you.hand) > hand_limit: discard(count(you.hand) - hand_limit)

  end_turn:
    - let busy: units where any(deeds) or any(villages)
    - set: {busy.deeds: [], busy.villages: []}
    - check_for_end

rules:
  last_two_recover:
    when: capture
    if: count(loser.party) == 2
    do: cure loser.party
