tests:
  brannoch_shrugs_off_arrows:
    like: practice
    given:
      - station: {unit: archer, at: yard.C3}
        as: hero
      - station: {unit: brannoch, at: yard.E3, seat: 2}
        as: foe
    dice: [knock, knock]
    then:
      - take: missile
        with: [hero, foe]
      - expect: foe.health == 10

  ysolde_closes_the_trap:
    like: practice
    given:
      - station: {unit: ysolde, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.E3}
    then:
      - take: melee
        with: [hero, foe]
      - expect: foe.health == 5

  maud_hurts_every_neighbour:
    like: practice
    given:
      - station: {unit: maud, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.C2, seat: 2}
        as: beside
    then:
      - take: melee
        with: [hero, foe]
      - expect: foe.health == 6 and beside.health == 9

  tace_heals_his_neighbours:
    like: practice
    given:
      - station: {unit: tace, at: yard.C3}
      - station: {unit: dummy, at: yard.C2}
        as: friend
      - set: {friend.health: 5}
    then:
      - expect: friend.health == 6

  nettle_weakens_the_wounded:
    like: practice
    given:
      - station: {unit: nettle, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
      - set: {foe.health: 7}
    dice: [knock, knock]
    then:
      - take: missile
        with: [hero, foe]
      - expect: foe.weakened

  corvin_shoots_harder_from_above:
    like: practice
    given:
      - station: {unit: corvin, at: yard.H7}
        as: hero
      - station: {unit: dummy, at: yard.H4, seat: 2}
        as: foe
    dice: [knock, knock]
    then:
      - take: missile
        with: [hero, foe]
      - expect: foe.health == 7

  pell_slips_out_of_a_knock_back:
    like: practice
    given:
      - station: {unit: ram, at: yard.C3}
        as: hero
      - station: {unit: pell, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - pick: yard.F3
        by: 2
      - can_take: missile
        by: 2

  wren_refills_on_a_capture:
    like: practice
    given:
      - station: {unit: wren, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
      - set: {foe.health: 1}
      - move: caltrops
        to: tactic_deck
    dice: [miss, miss, miss]
    then:
      - take: missile
        with: [hero, foe]
      - expect: hero.ammo == 6 and count(you.hand) == 1

  sabeth_burns_from_afar:
    like: practice
    given:
      - station: {unit: sabeth, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
    dice: [power, power]
    then:
      - take: spell
        with: [hero, foe]
      - pick: 2
      - expect: foe.health == 6

  sabeth_burns_to_the_touch:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: sabeth, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - expect: hero.health == 9

  orrin_hails_on_a_crowd:
    like: practice
    given:
      - station: {unit: orrin, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.E3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.E2, seat: 2}
        as: beside
    dice: [power]
    then:
      - take: spell
        with: [hero, foe]
      - pick: 1
      - expect: foe.health == 8 and beside.health == 8

  orrin_blows_his_attacker_away:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: orrin, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - expect: hero.space == yard.B3

  yarrow_mends_a_friend_and_herself:
    like: practice
    given:
      - station: {unit: mother_yarrow, at: yard.E5}
        as: hero
      - station: {unit: dummy, at: yard.E3}
        as: friend
      - set: {hero.health: 1, friend.health: 1, friend.weakened: true}
    dice: [power]
    then:
      - take: spell
        with: [hero, friend]
      - pick: 1
      - expect: hero.health == 3 and friend.health == 4 and not friend.weakened

  quill_evicts:
    like: practice
    given:
      - station: {unit: quill, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
    dice: [power]
    then:
      - take: spell
        with: [hero, foe]
      - pick: 1
      - pick: east
      - expect: foe.weakened and foe.space == yard.F3
      - asked: 1

  quill_takes_notes:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: quill, at: yard.D3, seat: 2}
        as: foe
      - move: caltrops
        to: tactic_deck
    then:
      - take: melee
        with: [hero, foe]
      - expect: caltrops in players[2].hand

  old_tusk_sees_red:
    like: practice
    given:
      - station: {unit: old_tusk, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - set: {hero.health: 5}
    then:
      - take: melee
        with: [hero, foe]
      - expect: foe.health == 6

  greymantle_feeds_and_runs:
    like: practice
    given:
      - station: {unit: greymantle, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - set: {hero.health: 1, foe.health: 3}
    then:
      - take: melee
        with: [hero, foe]
      - pick: yard.F3
      - expect: hero.health == 4

  the_alderman_weakens_his_attacker:
    like: practice
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: the_alderman, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: melee
        with: [hero, foe]
      - expect: hero.weakened

  king_rook_scatters_enemies:
    like: practice
    given:
      - station: {unit: king_rook, at: yard.B3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
    then:
      - take: move
        with: hero
      - pick: yard.C3
      - expect: foe.space == yard.E3
