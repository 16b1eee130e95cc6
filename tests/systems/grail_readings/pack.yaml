format: 1
title: The other readings of Tainted Grail's open rules
extends: [../../../content/systems/tainted-grail/tests]

terms:
  delay_serves_the_owner: {override: true, is: false}
  may_act_again_at_a_menhir: {override: true, is: false}
  mercy_when_solo: {override: true, is: true}
  escape_costs_the_dying: {override: true, is: true}

tests:
  one_ready:
    given:
      - for_each: player
        in: players
        do:
          - take_character: first(unused_characters)
            by: player
          - take_tray:
            by: player
          - enter_the_world: 101
            by: player
      - prepare_the_world: 101

  a_delayed_ability_is_the_active_characters:
    like: one_ready
    players: 2
    given:
      - stack: [parry]
    start:
      - encounter: boar
    then:
      - take: [keep, keep]
      - pick: me
      - pick: parry
      - take: pass
      - expect: players.wealth == [1, 2]

  a_menhir_is_no_second_action_in_a_round:
    like: one_ready
    players: 2
    start:
      - daytime
    then:
      - can_take: light_the_menhir
      - take: regroup
      - pick: me
      - pick: []
      - take: Fish (2 energy)
      - cannot_take: light_the_menhir

  a_lone_character_may_be_spared:
    like: one_ready
    start:
      - die
    then:
      - take: mercy
      - expect: me.health == 3 and me.character == ada

  the_dying_suffer_the_opportunity_attack:
    like: one_ready
    given:
      - set: {me.health: 1}
    start:
      - encounter: boar
    then:
      - take: [keep, play_card, pass]
      - logged: opportunity
