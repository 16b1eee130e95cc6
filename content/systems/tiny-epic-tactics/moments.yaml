# What a card may write after `when`.
moments:
  # A unit's talents.
  #: Passive, before the damage. Names `attacker` and `target`.
  this_attacks:
    before: hit
    if: attacker == this
    says: "<passive> **When it attacks:** {{ do }}"
  #: Passive, before the damage. Names `attacker` and `target`.
  this_is_attacked:
    before: hit
    if: target == this
    says: "<passive> **When attacked:** {{ do }}"
  #: Passive, before a missile's damage. Names `attacker` and `target`.
  this_is_shot_at:
    before: hit
    if: target == this and weapon == bow
    says: "<passive> **Against missiles:** {{ do }}"
  #: Passive, after the damage. Names `attacker` and `target`.
  this_hits:
    when: hit
    if: attacker == this
    says: "<passive> **After it hits:** {{ do }}"
  #: Passive, after the damage. Names `attacker` and `target`.
  this_hits_in_melee:
    when: hit
    if: attacker == this and weapon == blade
    says: "<passive> **After it hits in melee:** {{ do }}"
  #: Passive. Names `attacker` and `target`.
  this_captures:
    when: hit
    if: attacker == this and not target.space
    says: "<passive> **When it captures a unit:** {{ do }}"
  #: Passive, after its move action.
  this_moves:
    when: march
    if: unit == this
    says: "<passive> **After its move action:** {{ do }}"
  #: Passive, at the start of its player's turn.
  your_turn_starts:
    when: start_turn
    if: actor == you
    says: "<passive> **At the start of your turn:** {{ do }}"

  #: Reactive, after any damage that it survives.
  this_is_damaged:
    when: damage
    if: to == this and this.space
    says: "<reactive> **When damaged:** {{ do }}"
  #: Reactive, after an attack's damage that it survives. Names `attacker` and `target`.
  this_is_hit:
    when: hit
    if: target == this and result > 0 and this.space
    says: "<reactive> **When hurt by an attack:** {{ do }}"
  #: Reactive, after melee damage that it survives. Names `attacker` and `target`.
  this_is_hit_in_melee:
    when: hit
    if: target == this and result > 0 and this.space and weapon == blade
    says: "<reactive> **When hurt in melee:** {{ do }}"

  # The occasions on which a tactic can be played.
  #: Among your actions. It does not use one.
  your_turn:
    action: actions
    from: hand
    cost: {play_tactic: this}
    text: "Play {{ this }} (free)"
    says: "**On your turn:**\n{{ do }}"

  #: Before the damage. Names `attacker` and `target`.
  you_attack:
    before: hit
    if: attacker in you.party
    # The occasions below share these keys.
    <<: &played_from_hand
      from: hand
      cost: {play_tactic: this}
      text: "Play {{ this }}"
    says: "**When you attack:**\n{{ do }}"

  #: Before the damage. Names `attacker` and `target`.
  you_are_attacked:
    before: hit
    if: target in you.party
    <<: *played_from_hand
    says: "**When your unit is attacked:**\n{{ do }}"

  #: After the damage. Names `attacker` and `target`.
  you_hit:
    when: hit
    if: attacker in you.party and result > 0
    <<: *played_from_hand
    says: "**After your attack hurts a unit:**\n{{ do }}"

  #: After the damage, if the target survives. Names `attacker` and `target`.
  you_are_hit:
    when: hit
    if: target in you.party and attacker.space and result > 0
    <<: *played_from_hand
    says: "**After an attack hurts your unit:**\n{{ do }}"

  #: After the capture. Names `unit`.
  you_capture:
    when: capture
    if: unit in you.captives
    <<: *played_from_hand
    says: "**When you capture a unit:**\n{{ do }}"

  #: After the capture. Names `unit`.
  you_lose_a_unit:
    when: capture
    if: loser == you
    <<: *played_from_hand
    says: "**When you lose a unit:**\n{{ do }}"

  #: After a move action. Names `unit`.
  you_move:
    when: march
    if: unit in you.party
    <<: *played_from_hand
    says: "**After your unit moves:**\n{{ do }}"

  #: After an enemy's move action ends next to a unit of yours. Names `unit`.
  enemy_closes_in:
    when: march
    if: unit in enemies and any(neighbours(unit.space).occupants, owner == you)
    <<: *played_from_hand
    says: "**After an enemy moves next to your unit:**\n{{ do }}"

  #: Names `flag`.
  rival_advances_a_flag:
    when: advance_flag
    if: actor in rivals and flag in open_flags
    <<: *played_from_hand
    says: "**When a rival advances a flag without taking it:**\n{{ do }}"
