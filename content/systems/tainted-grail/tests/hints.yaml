# A scripted seat always takes the option that the hints prefer.
tests:
  the_hints_play_the_best_card_and_keep_magic:
    like: at_home
    given:
      - set: {me.scripted: true}
      - stack: [parry, lunge, feint]
    start:
      - encounter: rat
    then:
      - expect: me.experience == 1 and me.magic == 2
      - logged: Ada plays Lunge.
      - not_logged: Ada plays Parry.

  the_hints_relight_a_failing_menhir_and_avoid_exhaustion:
    like: at_home
    given:
      - set: {me.scripted: true, day: 1, isle.101.dial: 1, isle.101.explored_on: 1}
    then:
      - expect: isle.101.dial == 8 and me.passed and not exhausted(me)
