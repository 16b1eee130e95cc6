terms:
  #: The markers on the combat in hand.
  pool:
    is: enemy.markers
    says: the number of markers in the pool
  beaten: pool >= enemy.value

effects:
  #: Those who escape a fight that is won have no part in what follows.
  fight(card is combat) gives outcome:
    - let: {company: party, characters: party.character}
    - start_the_line card
    - set card.markers to 0
    - if dreadful in card.traits: party.terror gains 1
    - contest
    - set result to won if beaten and any(party) else escaped
    - clear_the_line
    - if result == won: win_combat card
      else: set party to survivors(company, characters)

  win_combat(card is combat):
    log: "{{ card | revealed }} is beaten."
    do: remove_guardian(guardians where it == card)

  trade_blows:
    - if you in party and you.cards_played == 0:
        - opportunity_attack
        - draw
        - force_escapes
    - check_for_victory
    - if you in party:
        - say: "{{ enemy }} attacks {{ you }}."
        - suffer enemy.attacks[pool]
        - force_escapes
        - check_for_victory

  check_for_victory:
    needs: beaten
    do: abort contest

  opportunity_attack:
    log: "{{ enemy }} seizes its opportunity against {{ you }}."
    do: run enemy.opportunity

  #: You leave the combat. Unless dying, you pay energy and suffer its opportunity.
  escape:
    log: "{{ you }} escapes from {{ enemy }}."
    do:
      - if escape_costs_the_dying or not dying(you):
          - you.energy loses escape_energy
          - opportunity_attack
      - lose: {party: you, yet_to_act: you}
      - if not any(party): abort contest

  #: It does nothing outside a combat.
  add_markers(amount):
    needs: fighting and amount > 0
    says: "add {{ amount | plural('marker') }}"
    do:
      - enemy.markers gains amount
      - say: "The pool rises to {{ enemy.markers }} of {{ enemy.value }}."

  #: For each marker that the pool lacks, you discard a card.
  remove_markers(amount):
    needs: fighting and amount > 0
    says: "remove {{ amount | plural('marker') }}"
    do:
      - let short: amount - pool
      - if pool > 0:
          - enemy.markers loses amount
          - say: "The pool drops to {{ enemy.markers }} of {{ enemy.value }}."
      - discard short

rules:
  escape:
    action: retreat
    if: fighting and not won_if_you_stop
    text: "Escape ({{ escape_energy }} energy, and its opportunity attack)"
    prefer: 100 if you.health <= 2 and you.cards_played == 0 and pool < enemy.value - 2 else -1
    do: escape

  spring_the_ambush:
    when: join_battle
    if: ambush in enemy.traits
    do:
      - say: It is an ambush.
      - phase discard for party
