# What abilities, spells and tactics can do, besides damage, push and move.
effects:
  heal(unit, amount, per_power = 0):
    needs: unit.space and unit.health < unit.max_health
    says: >-
      {{ unit }} heals {{ amount }} <health>{{ ', +' ~ per_power ~ ' for each <power>' if per_power }}
    do:
      - unit.health gains amount + per_power * power_rolled
      - say: "{{ unit }} heals to {{ unit.health }} health."

  refill(unit):
    needs: unit.ammo < unit.missile.ammo or unit.mana < unit.spell.mana
    says: "{{ unit }} refills <ammo> and <mana>"
    log: "{{ unit }} refills its {{ 'mana' if unit.mana < unit.spell.mana else 'ammo' }}."
    do:
      - set unit.ammo to unit.missile.ammo
      - set unit.mana to unit.spell.mana

  weaken(unit):
    needs: unit.space and not unit.weakened
    says: "weaken {{ unit }}"
    log: "{{ unit }} is weakened."
    do: set unit.weakened to true

  #: A weakened unit recovers, at no cost.
  cure(unit):
    needs: unit.weakened
    says: "{{ unit }} recovers"
    log: "{{ unit }} recovers."
    do: set unit.weakened to false

  #: For use just before a hit.
  add_damage(amount):
    says: "add {{ amount }} damage"
    log: "The attack deals {{ amount }} more damage."
    do: extra_damage gains amount

  #: For use just before a hit.
  prevent_damage(amount):
    says: "prevent {{ amount }} damage"
    log: "The attack deals {{ amount }} less damage."
    do: extra_damage loses amount

  #: It does nothing outside the actions of your own turn.
  gain_action(actions = 1):
    needs: is_your_turn and during(take_actions)
    says: "take {{ actions }} more action{{ 's' if actions | string != '1' }} this turn"
    log: "{{ you }} gains {{ actions | plural('action') }}."
    do: actions_left gains actions

  swap(unit, other is unit):
    needs: unit.space and other.space and unit != other
    says: "{{ unit }} and {{ other }} swap spaces"
    log: "{{ unit }} and {{ other }} swap spaces."
    do:
      - let vacated: unit.space
      - move unit to other.space
      - move other to vacated

  #: A flag that has been triggered stays so.
  set_back(flag is control_flag):
    needs: flag in open_flags and flag.progress > 0
    says: "move {{ flag }} back a step"
    log: "The {{ flag }} slips back a step."
    do: flag.progress loses 1
