# What a card may write after `when`.
moments:
  # A unit's talents.
  this_attacks:
    description: Passive, before the damage. Names `attacker` and `target`.
    before: hit
    if: attacker == this
    says: "<passive> **When it attacks:** {{ do }}"
  this_is_attacked:
    description: Passive, before the damage. Names `attacker` and `target`.
    before: hit
    if: target == this
    says: "<passive> **When attacked:** {{ do }}"
  this_is_shot_at:
    description: Passive, before a missile's damage. Names `attacker` and `target`.
    before: hit
    if: target == this and weapon == bow
    says: "<passive> **Against missiles:** {{ do }}"
  this_hits:
    description: Passive, after the damage. Names `attacker` and `target`.
    when: hit
    if: attacker == this
    says: "<passive> **After it hits:** {{ do }}"
  this_hits_in_melee:
    description: Passive, after the damage. Names `attacker` and `target`.
    when: hit
    if: attacker == this and weapon == blade
    says: "<passive> **After it hits in melee:** {{ do }}"
  this_captures:
    description: Passive. Names `attacker` and `target`.
    when: hit
    if: attacker == this and not target.space
    says: "<passive> **When it captures a unit:** {{ do }}"
  this_moves:
    description: Passive, after its move action.
    when: march
    if: unit == this
    says: "<passive> **After its move action:** {{ do }}"
  your_turn_starts:
    description: Passive, at the start of its player's turn.
    when: start_turn
    if: actor == you
    says: "<passive> **At the start of your turn:** {{ do }}"

  this_is_damaged:
    description: Reactive, after any damage that it survives.
    when: damage
    if: to == this and this.space
    says: "<reactive> **When damaged:** {{ do }}"
  this_is_hit:
    description: Reactive, after an attack's damage that it survives. Names `attacker` and `target`.
    when: hit
    if: target == this and result > 0 and this.space
    says: "<reactive> **When hurt by an attack:** {{ do }}"
  this_is_hit_in_melee:
    description: Reactive, after melee damage that it survives. Names `attacker` and `target`.
    when: hit
    if: target == this and result > 0 and this.space and weapon == blade
    says: "<reactive> **When hurt in melee:** {{ do }}"

  # The occasions on which a tactic can be played.
  your_turn:
    description: Among your actions. It does not use one.
    action: actions
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }} (free)"
    says: "**On your turn:**\n{{ do }}"

  you_attack:
    description: Before the damage. Names `attacker` and `target`.
    before: hit
    if: attacker in you.party
    # The occasions below share these keys.
    <<: &played_from_hand
      from: hand
      cost: {play_tactic: this}
      text: "Play {{ this }}"
    says: "**When you attack:**\n{{ do }}"

  you_are_attacked:
    description: Before the damage. Names `attacker` and `target`.
    before: hit
    if: target in you.party
    <<: *played_from_hand
    says: "**When your unit is attacked:**\n{{ do }}"

  you_hit:
    description: After the damage. Names `attacker` and `target`.
    when: hit
    if: attacker in you.party and result > 0
    <<: *played_from_hand
    says: "**After your attack hurts a unit:**\n{{ do }}"

  you_are_hit:
    description: After the damage, if the target survives. Names `attacker` and `target`.
    when: hit
    if: target in you.party and attacker.space and result > 0
    <<: *played_from_hand
    says: "**After an attack hurts your unit:**\n{{ do }}"

  you_capture:
    description: After the capture. Names `unit`.
    when: capture
    if: unit in you.captives
    <<: *played_from_hand
    says: "**When you capture a unit:**\n{{ do }}"

  you_lose_a_unit:
    description: After the capture. Names `unit`.
    when: capture
    if: loser == you
    <<: *played_from_hand
    says: "**When you lose a unit:**\n{{ do }}"

  you_move:
    description: After a move action. Names `unit`.
    when: march
    if: unit in you.party
    <<: *played_from_hand
    says: "**After your unit moves:**\n{{ do }}"

  enemy_closes_in:
    description: After an enemy's move action ends next to a unit of yours. Names `unit`.
    when: march
    if: unit in enemies and any(neighbours(unit.space).occupants, owner == you)
    <<: *played_from_hand
    says: "**After an enemy moves next to your unit:**\n{{ do }}"

  rival_advances_a_flag:
    description: Names `flag`.
    when: advance_flag
    if: actor in rivals and flag in open_flags
    <<: *played_from_hand
    says: "**When a rival advances a flag without taking it:**\n{{ do }}"
