kinds:
  tactic:
    layout: tactic
    back: tactic_back
    fields:
      symbol:
        description: The icon that it shows, if it has no art.
        type: text
        default: flag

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

  play_tactic:
    takes: {tactic: card}
    needs: tactic in you.hand
    do:
      - move: tactic
        to: tactic_discards
      - say: "{{ you }} plays {{ tactic }}."

# The occasions on which a tactic can be played.
moments:
  your_turn:
    action: actions
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }} (free)"
    says: "**On your turn:**\n{{ do }}"

  you_attack:
    description: Before the damage. Names `attacker` and `target`.
    before: hit
    if: attacker in you.party
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }}"
    says: "**When you attack:**\n{{ do }}"

  you_are_attacked:
    description: Before the damage. Names `attacker` and `target`.
    before: hit
    if: target in you.party
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }}"
    says: "**When your unit is attacked:**\n{{ do }}"

  you_hit:
    description: After the damage. Names `attacker` and `target`.
    when: hit
    if: attacker in you.party and result > 0
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }}"
    says: "**After your attack hurts a unit:**\n{{ do }}"

  you_are_hit:
    description: After the damage, if the target survives. Names `attacker` and `target`.
    when: hit
    if: target in you.party and attacker.space and result > 0
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }}"
    says: "**After an attack hurts your unit:**\n{{ do }}"

  you_capture:
    when: capture
    if: unit in you.captives
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }}"
    says: "**When you capture a unit:**\n{{ do }}"

  you_lose_a_unit:
    when: capture
    if: loser == you
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }}"
    says: "**When you lose a unit:**\n{{ do }}"

  you_move:
    description: After a move action. Names `unit`.
    when: march
    if: unit in you.party
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }}"
    says: "**After your unit moves:**\n{{ do }}"

  enemy_closes_in:
    description: After an enemy's move action ends next to a unit of yours. Names `unit`.
    when: march
    if: unit in enemies and any(neighbours(unit.space).occupants, owner == you)
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }}"
    says: "**After an enemy moves next to your unit:**\n{{ do }}"

  rival_advances_a_flag:
    description: Names `flag`.
    when: advance_flag
    if: actor in rivals and flag in open_flags
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }}"
    says: "**When a rival advances a flag without taking it:**\n{{ do }}"
