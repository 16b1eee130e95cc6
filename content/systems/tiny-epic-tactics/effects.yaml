# What abilities, spells and tactics can do, besides damage, push and move.
effects:
  heal:
    takes:
      unit: unit
      amount: number
      per_power: {type: number, default: 0}
    needs: unit.space and unit.health < unit.max_health
    says: >-
      {{ unit }} heals {{ amount }} <health>{{ ', +' ~ per_power ~ ' for each <power>' if per_power }}
    do:
      - gain: {unit.health: amount + per_power * power_rolled}
      - say: "{{ unit }} heals to {{ unit.health }} health."

  refill:
    takes: {unit: unit}
    needs: unit.ammo < unit.missile.ammo or unit.mana < unit.spell.mana
    says: "{{ unit }} refills <ammo> and <mana>"
    log: "{{ unit }} refills its {{ 'mana' if unit.mana < unit.spell.mana else 'ammo' }}."
    do:
      - set:
          unit.ammo: unit.missile.ammo
          unit.mana: unit.spell.mana

  weaken:
    takes: {unit: unit}
    needs: unit.space and not unit.weakened
    says: "weaken {{ unit }}"
    log: "{{ unit }} is weakened."
    do:
      - set: {unit.weakened: true}

  cure:
    description: A weakened unit recovers, at no cost.
    takes: {unit: unit}
    needs: unit.weakened
    says: "{{ unit }} recovers"
    log: "{{ unit }} recovers."
    do:
      - set: {unit.weakened: false}

  add_damage:
    description: For use just before a hit.
    takes: {amount: number}
    says: "add {{ amount }} damage"
    log: "The attack deals {{ amount }} more damage."
    do:
      - gain: {extra_damage: amount}

  prevent_damage:
    description: For use just before a hit.
    takes: {amount: number}
    says: "prevent {{ amount }} damage"
    log: "The attack deals {{ amount }} less damage."
    do:
      - lose: {extra_damage: amount}

  gain_action:
    description: It does nothing outside the actions of your own turn.
    takes:
      actions: {type: number, default: 1}
    needs: is_your_turn and during(take_actions)
    says: "take {{ actions }} more action{{ 's' if actions | string != '1' }} this turn"
    log: "{{ you }} gains {{ actions | plural('action') }}."
    do:
      - gain: {actions_left: actions}

  swap:
    takes: {unit: unit, other: unit}
    needs: unit.space and other.space and unit != other
    says: "{{ unit }} and {{ other }} swap spaces"
    log: "{{ unit }} and {{ other }} swap spaces."
    do:
      - let: {vacated: unit.space}
      - move: unit
        to: other.space
      - move: other
        to: vacated

  set_back:
    description: A flag that has been triggered stays so.
    takes: {flag: control_flag}
    needs: flag in open_flags and flag.progress > 0
    says: "move {{ flag }} back a step"
    log: "The {{ flag }} slips back a step."
    do:
      - lose: {flag.progress: 1}
