tests:
  each_flag_has_its_own_area_and_trigger:
    rules: [control.areas]
    like: yard
    given:
      - station: {unit: guard, at: yard.D1}
      - station: {unit: guard, at: yard.D9}
      - station: {unit: guard, at: yard.G3}
    then:
      - expect: count(open_flags) == 3
      - expect: all(open_flags, progress == 1 and count(area(ground)) == 6)

  a_majority_on_the_trigger_space_advances_the_flag:
    rules: [control.trigger]
    like: yard
    given:
      - station: {unit: guard, at: yard.D1}
    then:
      - expect: sun_flag.progress == 1 and sun_flag.triggered and moon_flag.progress == 0

  a_majority_off_the_trigger_space_does_nothing:
    rules: [control.trigger]
    like: yard
    given:
      - station: {unit: guard, at: yard.E1}
    then:
      - expect: sun_flag.progress == 0

  an_area_stays_triggered:
    rules: [control.trigger, control.majority]
    like: yard
    given:
      - station: {unit: guard, at: yard.D1}
        as: hero
      - station: {unit: dummy, at: yard.A9}
    start:
      - take_turns
    then:
      - take: move
        with: hero
      - pick: yard.E2
      - take: [pass, pass]
      - expect: sun_flag.progress == 2

  a_tie_is_no_majority:
    rules: [control.majority]
    like: yard
    given:
      - station: {unit: guard, at: yard.D1}
      - station: {unit: dummy, at: yard.F2, seat: 2}
    then:
      - expect: sun_flag.progress == 0

  a_majority_need_only_beat_each_rival:
    rules: [control.majority]
    like: yard
    players: 3
    given:
      - station: {unit: guard, at: yard.D1}
      - station: {unit: guard, at: yard.E1}
      - station: {unit: dummy, at: yard.F2, seat: 2}
      - station: {unit: dummy, at: yard.E2, seat: 3}
    then:
      - expect: sun_flag.progress == 1

  a_flag_advances_only_in_its_leaders_turn:
    rules: [control.majority]
    like: yard
    given:
      - station: {unit: dummy, at: yard.E1, seat: 2}
      - set: {sun_flag.triggered: true}
    start:
      - take_turns
    then:
      - expect: sun_flag.progress == 0
      - take: pass
      - expect: sun_flag.progress == 1

  the_last_step_takes_the_flag:
    rules: [control.take]
    like: yard
    given:
      - station: {unit: guard, at: yard.D1}
      - set: {sun_flag.progress: 2}
    then:
      - expect: sun_flag in you.flags and sun_flag not in open_flags

  two_steps_do_not:
    rules: [control.take]
    like: yard
    given:
      - station: {unit: guard, at: yard.D1}
      - set: {sun_flag.progress: 1}
    then:
      - expect: sun_flag in open_flags
