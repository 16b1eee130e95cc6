tests:
  the_encounter_starts_the_line_and_any_card_may_follow:
    rules: [line.start, line.first]
    like: facing_the_boar
    given:
      - stack: [parry]
    then:
      - take: keep
      - expect: line == [boar] and fighting
      - pick: parry
      - expect: line == [boar, parry] and not any(parry.connections)

  keys_connect_by_level:
    rules: [line.keys]
    description: Aggression 2 connects and is doubled. Courage 1 falls short. The free key gives 1.
    like: facing_the_boar
    given:
      - stack: [lunge]
    then:
      - take: keep
      - take: play_card
        with: lunge
      - expect: pool == 3 and me.magic == 2

  the_magic_key_connects_for_magic:
    rules: [line.keys]
    like: facing_the_boar
    given:
      - stack: [lunge]
    then:
      - take: [keep, play_with_magic]
      - expect: pool == 4 and me.magic == 1

  with_no_magic_that_key_is_closed:
    rules: [line.keys]
    like: facing_the_boar
    given:
      - stack: [lunge]
      - set: {me.magic: 0}
    then:
      - take: keep
      - cannot_take: play_with_magic

  further_cards_need_a_bolt:
    rules: [line.bolt]
    like: facing_the_boar
    given:
      - stack: [parry, flurry, feint]
    then:
      - take: keep
      - pick: parry
      - cannot_pick: feint
      - pick: flurry
      - expect: me.cards_played == 2

  abilities_fire_on_play_on_attack_and_after_a_delay:
    rules: [line.abilities, encounter.delayed]
    like: facing_the_boar
    given:
      - stack: [parry]
    then:
      - take: keep
      - pick: parry
      - expect: me.reputation == 1 and parry.time_tokens == 1 and me.wealth == 1
      - take: pass
      - expect: me.health == 9 and parry.time_tokens == 0 and me.wealth == 2

  a_covered_card_does_nothing:
    rules: [line.cover]
    like: facing_the_boar
    given:
      - stack: [parry, flurry]
    then:
      - take: keep
      - pick: parry
      - pick: flurry
      - expect: parry.time_tokens == 0
      - take: pass
      - expect: me.health == 8 and me.wealth == 1

  a_card_that_stays_visible_keeps_its_tokens:
    rules: [line.cover, encounter.delayed]
    like: facing_the_boar
    given:
      - stack: [snare, flurry]
    then:
      - take: keep
      - pick: snare
      - pick: flurry
      - take: pass
      - expect: snare.time_tokens == 1 and pool == 0
      - take: [play_card, pass]
      - expect: pool == 6
