tests:
  partners_are_no_enemies:
    scenario: sworn_companies
    like: bare_ground
    given:
      - station: {unit: guard, at: rookfell.B3}
        as: hero
      - station: {unit: dummy, at: rookfell.C3, seat: 3}
        as: partner
      - station: {unit: dummy, at: rookfell.A3, seat: 2}
        as: foe
      - station: {unit: dummy, at: rookfell.K8, seat: 4}
      - form_teams
    then:
      - cannot_take: melee
        with: [hero, partner]
      - can_take: melee
        with: [hero, foe]

  partners_share_a_majority:
    scenario: sworn_companies
    like: bare_ground
    given:
      - station: {unit: guard, at: rookfell.F1}
      - station: {unit: dummy, at: rookfell.E1, seat: 3}
      - station: {unit: dummy, at: rookfell.G1, seat: 2}
      - station: {unit: dummy, at: rookfell.K8, seat: 4}
      - form_teams
    then:
      - expect: moon_flag.progress == 1

  one_lost_party_does_not_end_a_team_game:
    scenario: sworn_companies
    like: bare_ground
    given:
      - station: {unit: guard, at: rookfell.B3}
      - station: {unit: dummy, at: rookfell.C3, seat: 3}
      - station: {unit: dummy, at: rookfell.K8, seat: 4}
      - form_teams
    start:
      - look_for_end
    then:
      - expect: not ending

  two_flags_end_a_team_game:
    scenario: sworn_companies
    like: bare_ground
    given:
      - station: {unit: guard, at: rookfell.B3}
        as: hero
      - station: {unit: dummy, at: rookfell.C3, seat: 3}
        as: partner
      - station: {unit: dummy, at: rookfell.A3, seat: 2}
        as: foe
      - station: {unit: dummy, at: rookfell.K8, seat: 4}
      - form_teams
      - move: [sun_flag, moon_flag]
        to: you.flags
    start:
      - look_for_end
    then:
      - expect: ending

  partners_add_their_scores:
    scenario: sworn_companies
    like: bare_ground
    given:
      - station: {unit: guard, at: rookfell.B3}
        as: hero
      - station: {unit: dummy, at: rookfell.C3, seat: 3}
        as: partner
      - station: {unit: dummy, at: rookfell.A3, seat: 2}
        as: foe
      - station: {unit: dummy, at: rookfell.K8, seat: 4}
      - station: {unit: dummy, at: rookfell.K7, seat: 4}
      - station: {unit: dummy, at: rookfell.K6, seat: 2}
      - form_teams
      - move: sun_flag
        to: players[3].flags
    start:
      - finish_game
    then:
      - winners: [1, 3]

  the_tide_takes_the_edges_first:
    scenario: last_side_standing
    like: bare_ground
    given:
      - station: {unit: guard, at: drowned_abbey.A1}
        as: hero
      - station: {unit: guard, at: drowned_abbey.E4}
        as: dry
      - station: {unit: dummy, at: drowned_abbey.I10, seat: 2}
      - set: {round: 4}
    then:
      - expect: hero.health == 8 and dry.health == 10 and not any(open_flags)

  villages_refill_but_do_not_heal:
    scenario: last_side_standing
    like: bare_ground
    given:
      - station: {unit: archer, at: drowned_abbey.E2}
        as: hero
      - station: {unit: dummy, at: drowned_abbey.I10, seat: 2}
      - set: {hero.health: 1, hero.ammo: 0}
    then:
      - take: move
        with: hero
      - pick: drowned_abbey.E1
      - expect: hero.health == 1 and hero.ammo == 4

  play_goes_on_past_the_first_lost_party:
    scenario: last_side_standing
    like: bare_ground
    players: 3
    given:
      - station: {unit: guard, at: drowned_abbey.E2}
      - station: {unit: dummy, at: drowned_abbey.I10, seat: 2}
    then:
      - take: pass
      - expect: not ending

  the_last_party_wins_at_once:
    scenario: last_side_standing
    like: bare_ground
    given:
      - station: {unit: guard, at: drowned_abbey.A1}
        as: hero
      - station: {unit: dummy, at: drowned_abbey.B1, seat: 2}
        as: foe
      - set: {foe.health: 1}
    then:
      - take: melee
        with: [hero, foe]
      - winners: 1
