# What a unit can spend an action on.
rules:
  move:
    action: actions
    with:
      unit: you.party where is_ready(it, moving) and can_move(it, movement)
    text: "{{ unit }}: move"
    prefer: wish_to_move(unit)
    do:
      - march(unit, unit.movement)
      - spend_action(unit, moving)

  melee:
    action: actions
    with:
      unit: you.party where is_ready(it, attacking)
      target: enemies where can_melee(unit, it)
    text: "{{ unit }}: melee attack on {{ target }}"
    prefer: wish_to_attack(target)
    do:
      - melee_attack(unit, target)
      - spend_action(unit, attacking)

  missile:
    action: actions
    with:
      unit: you.party where ammo > 0 and is_ready(it, attacking)
      target: enemies where can_shoot(unit, it)
    text: "{{ unit }}: missile attack on {{ target }}"
    prefer: wish_to_attack(target)
    do:
      - missile_attack(unit, target)
      - spend_action(unit, attacking)

  spell:
    action: actions
    with:
      unit: >-
        you.party where has_mana(it) and is_ready(it, casting_deed(it)) and not has_cast_this_turn(it)
      target: (allies if unit.spell.type == boon else enemies) where can_cast(unit, it)
    text: "{{ unit }}: cast {{ unit.spell.name }} on {{ target }}"
    prefer: wish_to_cast(unit, target)
    do:
      - let blows: blows_dealt
      - set harmless_caster to you if attacking in unit.deeds and count(you.party) > 1 else none
      - cast(unit, target)
      - set harmless_caster to none
      - spend_action(unit, attacking if blows_dealt > blows else casting_deed(unit))

  ballista:
    action: actions
    with:
      unit: you.party where space.terrain == ballista and is_ready(it, attacking)
      target: enemies where distance(unit.space, space) <= ballista_range
    text: "{{ unit }}: fire the ballista at {{ target }}"
    prefer: wish_to_attack(target)
    do:
      - ballista_attack(unit, target)
      - spend_action(unit, attacking)
