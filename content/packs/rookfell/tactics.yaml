cards:
  forced_march:
    kind: tactic
    name: Forced March
    symbol: boot
    flavor: Blisters heal.
    abilities:
      - when: your_turn
        do:
          - advance: {unit: an_ally, points: 2}

  second_wind:
    kind: tactic
    name: Second Wind
    symbol: sun
    flavor: Up you get.
    abilities:
      - when: your_turn
        do:
          - cure: a_weakened_ally

  field_kitchen:
    kind: tactic
    name: Field Kitchen
    symbol: potion
    flavor: Nobody asks what is in it.
    abilities:
      - when: your_turn
        do:
          - heal: {unit: allies_at_flags, amount: 2}
          - heal: {unit: an_ally, amount: 2}
            if: no_flag_is_left

  backs_to_the_wall:
    kind: tactic
    name: Backs to the Wall
    symbol: tower
    flavor: Fewer to share it with.
    abilities:
      - when: your_turn
        if: outnumbered
        do:
          - gain_action: 1

  flash_flood:
    kind: tactic
    name: Flash Flood
    symbol: drop
    flavor: It rained on the tops last night.
    abilities:
      - when: your_turn
        do:
          - damage: {amount: 2, to: enemies_in(water)}

  smoke_them_out:
    kind: tactic
    name: Smoke Them Out
    symbol: flame
    flavor: Green wood, and a following wind.
    abilities:
      - when: your_turn
        do:
          - weaken: enemies_in(forest)

  from_the_heights:
    kind: tactic
    name: From the Heights
    symbol: north
    flavor: Everything falls harder from up here.
    abilities:
      - when: you_attack
        if: is_above(attacker, target)
        do:
          - add_damage: 2

  out_of_the_bracken:
    kind: tactic
    name: Out of the Bracken
    symbol: leaf
    flavor: That bush was not there yesterday.
    abilities:
      - when: you_attack
        if: stands_in(attacker, forest) or stands_in(target, forest)
        do:
          - add_damage: 2

  hammer_and_anvil:
    kind: tactic
    name: Hammer and Anvil
    symbol: sword
    flavor: You be the anvil.
    abilities:
      - when: you_attack
        do:
          - add_damage: 1
          - weaken: target
            if: is_flanked(target)

  no_quarter:
    kind: tactic
    name: No Quarter
    symbol: skull
    flavor: Manners are for the well rested.
    abilities:
      - when: you_attack
        if: is_weakened(target) or is_wounded(target)
        do:
          - add_damage: 2

  lucky_buckle:
    kind: tactic
    name: Lucky Buckle
    symbol: shield
    flavor: Grandfather's. It did not work for him.
    abilities:
      - when: you_are_attacked
        do:
          - prevent_damage: 2

  not_today:
    kind: tactic
    name: Not Today
    symbol: hourglass
    flavor: I have plans for the spring.
    abilities:
      - when: you_are_attacked
        if: is_wounded(target)
        do:
          - prevent_damage: 4

  hit_and_run:
    kind: tactic
    name: Hit and Run
    symbol: turn
    flavor: Leave them something to remember.
    abilities:
      - when: you_hit
        do:
          - advance: {unit: attacker, points: 3}

  tooth_for_a_tooth:
    kind: tactic
    name: Tooth for a Tooth
    symbol: bolt
    flavor: Paid on the nail.
    abilities:
      - when: you_are_hit
        do:
          - damage: {amount: 2, to: attacker}

  change_the_guard:
    kind: tactic
    name: Change the Guard
    symbol: person
    flavor: Your turn at the front.
    abilities:
      - when: you_are_hit
        do:
          - swap: {unit: target, other: another_ally(target)}

  spoils_of_the_field:
    kind: tactic
    name: Spoils of the Field
    symbol: coin
    flavor: His boots are about your size.
    abilities:
      - when: you_capture
        do:
          - heal: {unit: allies, amount: 1}
          - refill: allies

  close_ranks:
    kind: tactic
    name: Close Ranks
    symbol: heart
    flavor: Mourn later.
    abilities:
      - when: you_lose_a_unit
        do:
          - cure: allies
          - draw: 1

  shoulder_charge:
    kind: tactic
    name: Shoulder Charge
    symbol: knock
    flavor: Coming through.
    abilities:
      - when: you_move
        do:
          - knock_back: {unit: enemies_next_to(unit), spaces: 2, from: unit}

  caltrops:
    kind: tactic
    name: Caltrops
    symbol: star
    flavor: One point always faces up.
    abilities:
      - when: enemy_closes_in
        do:
          - damage: {amount: 2, to: unit}

  cut_the_halyard:
    kind: tactic
    name: Cut the Halyard
    symbol: flag
    flavor: What goes up.
    abilities:
      - when: rival_advances_a_flag
        do:
          - set_back: flag
      - when: your_turn
        do:
          - draw: 1

terms:
  no_flag_is_left:
    is: not any(open_flags)
    says: there is no such flag
