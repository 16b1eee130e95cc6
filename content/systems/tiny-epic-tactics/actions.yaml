# What a unit can spend an action on.
rules:
  move:
    action: actions
    with:
      unit: ready_for(moving) where can_move(it, movement)
    text: "{{ unit }}: move"
    do:
      - march: {unit: unit, points: unit.movement}
      - spend_action: {unit: unit, deed: moving}

  melee:
    action: actions
    with:
      unit: ready_for(attacking) where melee.damage > 0
      target: enemies where can_melee(unit, it)
    text: "{{ unit }}: melee attack on {{ target }}"
    do:
      - melee_attack: {attacker: unit, target: target}
      - spend_action: {unit: unit, deed: attacking}

  missile:
    action: actions
    with:
      unit: ready_for(attacking) where ammo > 0
      target: enemies where can_shoot(unit, it)
    text: "{{ unit }}: missile attack on {{ target }}"
    do:
      - missile_attack: {attacker: unit, target: target}
      - spend_action: {unit: unit, deed: attacking}

  spell:
    action: actions
    with:
      unit: you.party where has_mana(it) and it in ready_for(casting_deed(it))
      target: (allies if unit.spell.type == boon else enemies) where can_cast(unit, it)
    text: "{{ unit }}: cast {{ unit.spell.name }} on {{ target }}"
    do:
      - cast: {caster: unit, target: target}
      - spend_action: {unit: unit, deed: casting_deed(unit)}

  ballista:
    action: actions
    with:
      unit: ready_for(attacking) where space.terrain == ballista
      target: enemies where distance(unit.space, space) <= ballista_range
    text: "{{ unit }}: fire the ballista at {{ target }}"
    do:
      - ballista_attack: {attacker: unit, target: target}
      - spend_action: {unit: unit, deed: attacking}
