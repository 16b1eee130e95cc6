# The occasions for a unit's abilities. Those about a hit name `attacker` and `target`.
moments:
  attacks:
    description: Passive, before the damage.
    before: hit
    if: attacker == this
    says: "<passive> **Attacking:** {{ do }}"
  is_attacked:
    description: Passive, before the damage.
    before: hit
    if: target == this
    says: "<passive> **When attacked:** {{ do }}"
  is_shot_at:
    description: Passive, before a missile's damage.
    before: hit
    if: target == this and weapon == bow
    says: "<passive> **Against missiles:** {{ do }}"
  hits:
    description: Passive, after the damage.
    when: hit
    if: attacker == this
    says: "<passive> **After it hits:** {{ do }}"
  hits_in_melee:
    description: Passive, after the damage.
    when: hit
    if: attacker == this and weapon == blade
    says: "<passive> **After it hits in melee:** {{ do }}"
  captures:
    description: Passive.
    when: hit
    if: attacker == this and not target.space
    says: "<passive> **When its attack captures:** {{ do }}"
  has_moved:
    description: Passive, after its move action.
    when: march
    if: unit == this
    says: "<passive> **After its move action:** {{ do }}"
  turn_begins:
    description: Passive, at the start of its player's turn.
    when: begin_turn
    if: actor == you
    says: "<passive> **As your turn begins:** {{ do }}"

  is_damaged:
    description: Reactive, after any damage that it survives.
    when: damage
    if: to == this and this.space
    says: "<reactive> **When damaged:** {{ do }}"
  is_hit:
    description: Reactive, after an attack's damage that it survives.
    when: hit
    if: target == this and result > 0 and this.space
    says: "<reactive> **When hurt by an attack:** {{ do }}"
  is_hit_in_melee:
    description: Reactive, after a melee attack's damage that it survives.
    when: hit
    if: target == this and result > 0 and this.space and weapon == blade
    says: "<reactive> **When hurt in melee:** {{ do }}"
