tests:
  a_flag_ends_a_game_of_two_after_one_more_turn:
    rules: [end.trigger]
    like: yard
    given:
      - station: {unit: guard, at: yard.D1}
      - set: {sun_flag.progress: 2}
    start:
      - take_turns
      - finish_game
    then:
      - take: pass
        by: 1
      - take: pass
        by: 2
      - winners: 1

  one_flag_does_not_end_a_game_of_three:
    rules: [end.trigger]
    like: yard
    players: 3
    given:
      - station: {unit: guard, at: yard.D1}
      - station: {unit: dummy, at: yard.A9, seat: 3}
      - set: {sun_flag.progress: 2}
    start:
      - take_turns
      - finish_game
    then:
      - take: [pass, pass, pass]
      - asked: 1

  a_lost_party_ends_the_game:
    rules: [end.trigger]
    like: empty_yard
    players: 3
    given:
      - station: {unit: guard, at: yard.C3}
        as: hero
      - station: {unit: dummy, at: yard.D3, seat: 2}
        as: foe
      - station: {unit: dummy, at: yard.A9, seat: 3}
      - set: {foe.health: 1}
    start:
      - take_turns
      - finish_game
    then:
      - take: melee
        with: [hero, foe]
      - take: pass
        by: 1
      - take: pass
        by: 3
      - winners: 1

  flags_survivors_captives_and_villages_score:
    rules: [end.score]
    like: yard
    given:
      - station: {unit: guard, at: yard.H5}
      - move: sun_flag
        to: you.flags
      - create: dummy
        in: players[1].captives
      - create: dummy
        in: players[2].captives
    start:
      - finish_game
    then:
      - expect: points(you) == 5 + 6 + 2 + 1 and points(players[2]) == 4 + 2
      - winners: 1

  a_tie_goes_to_most_survivors:
    rules: [end.ties]
    like: yard
    given:
      - station: {unit: dummy, at: yard.C3, seat: 2}
      - create: dummy
        in: players[1].captives
    start:
      - finish_game
    then:
      - winners: 2

  then_to_most_captives:
    rules: [end.ties]
    like: yard
    given:
      - station: {unit: dummy, at: yard.H5, seat: 2}
      - station: {unit: dummy, at: yard.C3}
      - move: sun_flag
        to: you.flags
      - create: dummy
        in: players[2].captives
      - create: dummy
        in: players[2].captives
    start:
      - finish_game
    then:
      - expect: points(you) == points(players[2])
      - winners: 2

  then_to_most_flags:
    rules: [end.ties]
    like: empty_yard
    given:
      - station: {unit: dummy, at: yard.C3}
      - station: {unit: dummy, at: yard.C4}
      - station: {unit: dummy, at: yard.C5}
      - station: {unit: dummy, at: yard.C6}
      - station: {unit: dummy, at: yard.D6}
      - station: {unit: dummy, at: yard.H5, seat: 2}
      - station: {unit: dummy, at: yard.E9, seat: 2}
      - station: {unit: dummy, at: yard.F9, seat: 2}
      - station: {unit: dummy, at: yard.G9, seat: 2}
      - station: {unit: dummy, at: yard.H9, seat: 2}
      - move: sun_flag
        to: you.flags
      - lose: {you.party.health: 1}
    start:
      - finish_game
    then:
      - expect: points(you) == points(players[2])
      - winners: 1

  then_to_most_health:
    rules: [end.ties]
    like: yard
    given:
      - lose: {spare.health: 1}
    start:
      - finish_game
    then:
      - winners: 2

  and_is_then_shared:
    rules: [end.ties]
    like: yard
    start:
      - finish_game
    then:
      - winners: [1, 2]
