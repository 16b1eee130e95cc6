# The occasions for a unit's abilities. Those about a hit name `attacker` and `target`.
moments:
  attacks:
    description: Passive, before the damage.
    before: hit
    if: attacker == this
  is_attacked:
    description: Passive, before the damage.
    before: hit
    if: target == this
  is_shot_at:
    description: Passive, before a missile's damage.
    before: hit
    if: target == this and weapon == bow
  hits:
    description: Passive, after the damage.
    when: hit
    if: attacker == this
  hits_in_melee:
    description: Passive, after the damage.
    when: hit
    if: attacker == this and weapon == blade
  captures:
    description: Passive.
    when: hit
    if: attacker == this and not target.space
  has_moved:
    description: Passive, after its move action.
    when: march
    if: unit == this
  turn_begins:
    description: Passive, at the start of its player's turn.
    when: begin_turn
    if: actor == you

  is_damaged:
    description: Reactive, after any damage that it survives.
    when: damage
    if: to == this and this.space
  is_hit:
    description: Reactive, after an attack's damage that it survives.
    when: hit
    if: target == this and result > 0 and this.space
  is_hit_in_melee:
    description: Reactive, after a melee attack's damage that it survives.
    when: hit
    if: target == this and result > 0 and this.space and weapon == blade
