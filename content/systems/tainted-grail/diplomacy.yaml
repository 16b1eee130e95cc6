terms:
  #: How far the marker of the diplomacy in hand is above neutral.
  affinity:
    is: enemy.marker
    says: the affinity
  approach:
    is: enemy.approach_taken
    says: your approach
  stages: enemy.stages where approach == none or approach == enemy.approach_taken
  stage: stages[enemy.stage_number]
  persuaded: affinity == enemy.slots_above

effects:
  parley(card is diplomacy) gives outcome:
    - let company: party
    - start_the_line card
    - set: {card.marker: 0, card.stage_number: 0, card.approach_taken: none, card.avoided: false}
    - contest
    - set party to party if any(party) else company
    - set result to escaped if card.avoided else won if card.stage_number > count(stages) else lost
    - clear_the_line
    - if result == won: win_diplomacy card

  win_diplomacy(card is diplomacy):
    log: "You prevail over {{ card | revealed }}."

  choose_approach:
    needs: any(enemy.approaches)
    do:
      - choose: taken from enemy.approaches
        ask: What is your approach?
      - set enemy.approach_taken to taken

  next_stage:
    - enemy.stage_number gains 1
    - set enemy.marker to 0
    - if enemy.stage_number > count(stages): abort contest
    - say: "Stage {{ enemy.stage_number }} of {{ stages | length }}: {{ stage.name }}."

  hear_the_answer:
    - if persuaded:
        - set yet_to_act to []
        - next_stage
        - return
    - if you in party:
        - say: "{{ enemy }} responds to {{ you }}."
        - suffer stage.response
        - force_escapes

  move_affinity(slots):
    needs: enemy is diplomacy and slots != 0
    do:
      - enemy.marker gains slots
      - say: "Affinity {{ 'rises' if slots > 0 else 'falls' }} to {{ enemy.marker }} of {{ enemy.slots_above }}."
      - if affinity == -enemy.slots_below:
          - land_the_blow
          - say: "You have failed with {{ enemy }}."
          - abort contest

  #: It does nothing outside a diplomacy.
  raise_affinity(slots):
    says: "raise affinity by {{ slots }}"
    do: move_affinity slots

  #: At the bottom of the track, the diplomacy is lost at once.
  lower_affinity(slots):
    says: "lower affinity by {{ slots }}"
    do: move_affinity(-slots)

  walk_away:
    log: "You give up on {{ enemy }}."
    do: abort contest

rules:
  open_the_talks:
    when: prepare
    if: enemy is diplomacy
    do:
      - choose_approach
      - next_stage

  avoid:
    action: preparation
    if: enemy.avoid and enemy.avoid.needs and can_afford(party, enemy.avoid.cost, 1)
    text: "Avoid it{% if enemy.avoid.cost | amounts %} ({{ enemy.avoid.cost | amounts | join(', ') }}){% endif %}"
    prefer: 1 if worst(health) <= 3 else -1
    do:
      - pay_price enemy.avoid.cost
      - set enemy.avoided to true
      - say: "You avoid {{ enemy }}."
      - abort contest

  walk_away:
    action: retreat
    if: enemy is diplomacy and not won_if_you_stop
    text: Walk away, and suffer the failure
    prefer: -1
    do: walk_away
