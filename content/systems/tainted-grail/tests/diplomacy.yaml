tests:
  facing_the_clerk:
    like: two_at_home
    start:
      - encounter: clerk

  talking_to_the_clerk:
    like: facing_the_clerk
    given:
      - set: {players.wealth: 0}
      - stack: copies(hint) + slight

  an_encounter_can_be_avoided_only_beforehand:
    rules: [diplomacy.avoid]
    like: facing_the_clerk
    start:
      - encounter: clerk
      - encounter: clerk
    then:
      - take: Avoid it (1 wealth)
      - expect: sum(players.wealth) == 1 and players.food == [3, 1]
      - take: [pass, keep, keep]
      - pick: me
      - cannot_take: avoid

  avoiding_may_need_more_than_its_cost:
    rules: [diplomacy.avoid]
    like: facing_the_clerk
    given:
      - set: {players.caution: 0}
    then:
      - cannot_take: avoid
      - can_take: keep

  the_approach_decides_the_stages:
    rules: [diplomacy.approach]
    like: at_home
    start:
      - encounter: judge
    then:
      - offered: [reason, threats]
      - pick: threats
      - take: [keep, play_card, pass]
      - expect: me.health == 8 and me.terror == 0 and count(stages) == 1

  sway_depends_on_the_stage_and_the_top_slot_wins_it:
    rules: [diplomacy.track, diplomacy.stage]
    like: talking_to_the_clerk
    then:
      - take: [keep, keep]
      - expect: affinity == 0
      - pick: me
      - pick: hint
      - expect: affinity == 2
      - take: pass
      - expect: enemy.stage_number == 2 and affinity == 0 and me.terror == 0
      - offered: [me, mate]
      - pick: me
      - pick: hint
      - expect: affinity == -1

  the_active_character_suffers_the_response:
    rules: [diplomacy.response]
    like: talking_to_the_clerk
    then:
      - take: [keep, keep]
      - pick: mate
      - take: [play_card, pass]
      - expect: players.terror == [0, 1]

  the_bottom_slot_fails_everyone_at_once:
    rules: [diplomacy.fail]
    like: talking_to_the_clerk
    then:
      - take: [keep, keep]
      - pick: me
      - pick: slight
      - asked: none
      - expect: players.food == [2, 0] and me.terror == 0

  a_response_that_ends_it_still_hurts:
    rules: [diplomacy.fail, diplomacy.response]
    like: talking_to_the_clerk
    then:
      - take: [keep, keep]
      - pick: me
      - pick: hint
      - take: pass
      - pick: me
      - take: pass
      - asked: none
      - expect: me.health == 8 and players.food == [2, 0]

  the_party_walks_away_together:
    rules: [diplomacy.escape]
    like: talking_to_the_clerk
    then:
      - take: [keep, keep]
      - pick: me
      - cannot_take: escape
      - take: walk_away
      - asked: none
      - expect: players.food == [2, 0] and players.energy == [6, 6]
