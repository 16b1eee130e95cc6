kinds:
  tactic:
    layout: tactic
    back: tactic_back
    fields:
      #: The icon that it shows, if it has no art.
      symbol: text (default flag)

zones:
  tactic_deck: {holds: tactic, seen_by: nobody}
  tactic_discards: {holds: tactic}

terms:
  draw_pile: {override: true, is: tactic_deck, says: the tactics deck}
  discard_pile: {override: true, is: tactic_discards, says: the discard pile}

effects:
  draw:
    override: true
    says: "draw {{ cards | plural('tactic') }}"
  draw_card:
    override: true
    log: "{{ you }} draws a tactic."

  play_tactic(tactic is card):
    needs: tactic in you.hand
    do:
      - move tactic to tactic_discards
      - say: "{{ you }} plays {{ tactic }}."
