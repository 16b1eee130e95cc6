format: 1
title: The other reading of each rule that the rulebook leaves open
extends: [../../../../content/systems/epic-card-game/tests]

terms:
  unbanishable_can_pay: {override: true, is: true}
moments:
  this_breaks: {override: true, queued: true}

tests:
  an_unbanishable_champion_pays_and_stays:
    given:
      - create: anchorite
        in: me.in_play
    start: [main_phase]
    then:
      - take: vanish
      - expect: count(me.in_play) == 1
  a_trigger_waits_for_the_event:
    given:
      - create: nest
        in: rival.in_play
      - create: aftershock
        in: me.hand
    start: [main_phase]
    then:
      - pick: aftershock
      - expect: count(rival.in_play) == 1
