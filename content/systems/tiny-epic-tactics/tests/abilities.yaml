tests:
  a_reaction_comes_before_the_counter:
    rules: [ability.reactive]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: hedgehog, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - expect: hero.health == 8
      - can_take: melee
        by: 2

  a_captured_unit_does_not_react:
    rules: [ability.reactive]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: hedgehog, at: yard.D3, seat: 2}
        as: foe
      - set: {foe.health: 3}
    then:
      - take: melee
        with: [hero, foe]
      - expect: hero.health == 10

  a_reaction_can_have_its_player_pick:
    rules: [ability.reactive, ability.passive]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: tortoise, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - expect: foe.health == 8 and hero.health == 9
      - pick: spare
        by: 2
      - expect: spare.weakened

  a_passive_ability_fires_unasked:
    rules: [ability.passive]
    like: yard
    given:
      - station: {unit: poisoner, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - expect: foe.weakened

  a_tactic_costs_no_action:
    rules: [tactic.play]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - set: {hero.health: 5}
      - create: bandage
        in: you.hand
        as: held
    then:
      - pick: held
      - expect: hero.health == 6 and held in tactic_discards and actions_left == 3

  a_tactic_can_be_played_on_another_turn:
    rules: [tactic.play]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - move: parry
        to: players[2].hand
    then:
      - take: melee
        with: [hero, foe]
      - take: yes
        by: 2
      - expect: foe.health == 9 and parry in tactic_discards

  a_tactic_can_be_kept:
    rules: [tactic.play]
    like: yard
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - move: parry
        to: players[2].hand
    then:
      - take: melee
        with: [hero, foe]
      - take: no
        by: 2
      - expect: foe.health == 7
      - hidden: players[2].hand
        from: 1
