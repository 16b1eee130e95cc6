# What abilities, spells and tactics can do, besides damage, push and move.
effects:
  heal(unit, amount, per_power = 0):
    needs: unit.space and unit.health < unit.max_health
    says: >-
      {{ unit }} heals {{ amount }} <health>{{ ', +' ~ per_power ~ ' for each <power>' if per_power }}
    do:
      - gain: {unit.health: amount + per_power * power_rolled}
      - say: "{{ unit }} heals to {{ unit.health }} health."

  refill(unit):
    needs: unit.ammo < unit.missile.ammo or unit.mana < unit.spell.mana
    says: "{{ unit }} refills <ammo> and <mana>"
    log: "{{ unit }} refills its {{ 'mana' if unit.mana < unit.spell.mana else 'ammo' }}."
    do:
      - set:
          unit.ammo: unit.missile.ammo
          unit.mana: unit.spell.mana

  weaken(unit):
    needs: unit.space and not unit.weakened
    says: "weaken {{ unit }}"
    log: "{{ unit }} is weakened."
    do:
      - set: {unit.weakened: true}

  cure(unit):
    description: A weakened unit recovers, at no cost.
    needs: unit.weakened
    says: "{{ unit }} recovers"
    log: "{{ unit }} recovers."
    do:
      - set: {unit.weakened: false}

  add_damage(amount):
    description: For use just before a hit.
    says: "add {{ amount }} damage"
    log: "The attack deals {{ amount }} more damage."
    do:
      - gain: {extra_damage: amount}

  prevent_damage(amount):
    description: For use just before a hit.
    says: "prevent {{ amount }} damage"
    log: "The attack deals {{ amount }} less damage."
    do:
      - lose: {extra_damage: amount}

  gain_action(actions = 1):
    description: It does nothing outside the actions of your own turn.
    needs: is_your_turn and during(take_actions)
    says: "take {{ actions }} more action{{ 's' if actions | string != '1' }} this turn"
    log: "{{ you }} gains {{ actions | plural('action') }}."
    do:
      - gain: {actions_left: actions}

  swap(unit, other is unit):
    needs: unit.space and other.space and unit != other
    says: "{{ unit }} and {{ other }} swap spaces"
    log: "{{ unit }} and {{ other }} swap spaces."
    do:
      - let vacated: unit.space
      - move: unit to other.space
      - move: other to vacated

  set_back(flag is control_flag):
    description: A flag that has been triggered stays so.
    needs: flag in open_flags and flag.progress > 0
    says: "move {{ flag }} back a step"
    log: "The {{ flag }} slips back a step."
    do:
      - lose: {flag.progress: 1}
