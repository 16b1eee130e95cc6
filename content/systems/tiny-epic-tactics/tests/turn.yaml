tests:
  control_then_act_then_recover_then_draw:
    rules: [turn.order]
    like: yard
    given:
      - station: {unit: guard, at: yard.D1}
        as: hero
      - set: {spare.weakened: true, spare.health: 2}
      - move: parry
        to: tactic_deck
    then:
      - expect: sun_flag.progress == 1 and spare.weakened and not any(you.hand)
      - take: pass
      - expect: not spare.weakened and count(you.hand) == 1

  play_goes_clockwise:
    rules: [turn.order]
    like: yard
    players: 3
    given:
      - station: {unit: dummy, at: yard.A9, seat: 3}
    start:
      - take_turns
    then:
      - take: pass
        by: 1
      - take: pass
        by: 2
      - take: pass
        by: 3
      - asked: 1

  three_actions_end_the_turn:
    rules: [turn.three-actions]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: guard, at: yard.A1}
        as: second
      - station: {unit: guard, at: yard.E1}
        as: third
    start:
      - take_turns
    then:
      - take: move
        with: hero
      - pick: yard.C2
      - take: move
        with: second
      - pick: yard.B1
      - asked: 1
      - take: move
        with: third
      - pick: yard.F1
      - asked: 2

  a_unit_has_only_the_actions_on_its_card:
    rules: [turn.listed-actions]
    like: yard
    given:
      - station: {unit: dummy, at: yard.C3}
        as: hero
      - station: {unit: guard, at: yard.E3}
        as: swordsman
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
    then:
      - cannot_take: melee
        with: hero
      - cannot_take: [missile, spell, ballista]
      - can_take: melee
        with: swordsman

  a_unit_cannot_move_twice:
    rules: [turn.second-differs]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
    then:
      - take: move
        with: hero
      - pick: yard.C2
      - cannot_take: move
        with: hero

  all_damage_is_one_sort_of_action:
    rules: [turn.second-differs]
    like: yard
    given:
      - station: {unit: mage, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
    then:
      - can_take: spell
        with: hero
      - take: melee
        with: [hero, foe]
      - cannot_take: spell
        with: hero
      - cannot_take: melee
        with: hero
      - can_take: move
        with: hero

  a_harmless_spell_is_no_attack:
    rules: [turn.second-differs]
    like: yard
    given:
      - station: {unit: healer, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - can_take: spell
        with: hero

  a_second_action_weakens:
    rules: [turn.weaken]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
    then:
      - take: move
        with: hero
      - pick: yard.D3
      - expect: not hero.weakened
      - take: melee
        with: [hero, foe]
      - expect: hero.weakened

  a_weakened_unit_cannot_act_until_cured:
    rules: [turn.weaken]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: healer, at: yard.C2}
        as: medic
      - set: {hero.weakened: true}
    dice: [miss]
    then:
      - take: no
      - cannot_take: move
        with: hero
      - take: spell
        with: [medic, hero]
      - pick: 1
      - can_take: move
        with: hero

  a_weakened_unit_may_pay_to_recover:
    rules: [turn.push-on]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - set: {hero.weakened: true}
    then:
      - take: yes
      - expect: hero.health == 8 and not hero.weakened
      - can_take: move
        with: hero

  a_unit_cannot_pay_its_last_health:
    rules: [turn.push-on]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - set: {hero.weakened: true, hero.health: 2}
    then:
      - cannot_take: yes
      - cannot_take: move
        with: hero

  only_idle_units_recover:
    rules: [turn.recover]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
      - set: {spare.weakened: true}
    then:
      - take: no
      - take: move
        with: hero
      - pick: yard.D3
      - take: melee
        with: [hero, foe]
      - take: pass
      - expect: hero.weakened and not spare.weakened

  draw_and_discard_down_to_two:
    rules: [turn.draw]
    like: yard
    given:
      - move: first(copies(parry), 3)
        to: tactic_deck
      - draw: 2
    then:
      - take: pass
      - expect: count(you.hand) == 3
      - pick: first(you.hand)
      - expect: count(you.hand) == 2 and count(tactic_discards) == 1

  an_empty_deck_is_rebuilt:
    rules: [turn.draw]
    like: yard
    given:
      - move: first(copies(parry), 3)
        to: tactic_discards
    then:
      - take: pass
      - expect: count(you.hand) == 1 and count(tactic_deck) == 2 and not any(tactic_discards)

  the_last_two_recover_at_once:
    rules: [turn.two-left]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - set: {foe.health: 1, far_foe.weakened: true}
    then:
      - take: melee
        with: [hero, foe]
      - expect: not far_foe.weakened

  the_last_unit_recovers_when_two_fall_at_once:
    rules: [turn.two-left]
    like: empty_yard
    given:
      - station: {unit: stormer, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.F3, seat: 2}
        as: beside
      - station: {unit: dummy, at: yard.J1, seat: 2}
        as: survivor
      - set: {foe.health: 1, beside.health: 1, survivor.weakened: true}
    then:
      - take: spell
        with: [hero, foe]
      - pick: 1
      - expect: count(you.captives) == 2 and not survivor.weakened

  the_last_two_act_twice_without_weakening:
    rules: [turn.two-left]
    like: empty_yard
    given:
      - station: {unit: healer, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.J9}
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
    then:
      - take: move
        with: hero
      - pick: yard.D3
      - take: melee
        with: [hero, foe]
      - expect: not hero.weakened
      - cannot_take: spell
        with: hero

  a_lone_unit_takes_all_three_actions:
    rules: [turn.one-left]
    like: empty_yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - take: melee
        with: [hero, foe]
      - take: melee
        with: [hero, foe]
      - expect: foe.health == 1 and not hero.weakened
      - asked: none
