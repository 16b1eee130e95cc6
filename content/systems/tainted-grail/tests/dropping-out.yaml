# What follows when a member escapes or dies in the middle of something.
encounters:
  gilded_toad:
    kind: combat
    value: 1
    attacks:
      0+:
        - damage: 1
    won:
      - gain: {you.reputation: 5}
  headsman:
    kind: combat
    value: 9
    attacks:
      0+:
        - damage: 2
        - die
    escaped:
      - gain: {each_member.terror: 1}
  hanging_judge:
    kind: diplomacy
    stages:
      - name: Plead
        response:
          - die
    lost:
      - gain: {each_member.terror: 1}
  hailstorm:
    kind: combat
    value: 9
    attacks:
      0+:
        - for_each: member
          in: party
          do:
            - damage: 2
              by: member

journal:
  toad_hole:
    paragraphs:
      mouth:
        text: Something croaks.
        encounter: {card: gilded_toad, won: hoard, lost: hoard}
      hoard:
        text: A hoard.
        do:
          - gain: {you.wealth: 5}
        end: back

tests:
  one_who_escaped_has_no_part_in_the_reward_or_the_reading:
    rules: [combat.win]
    like: two_at_home
    start:
      - read: toad_hole.mouth
    then:
      - take: [keep, keep]
      - pick: me
      - take: [escape, play_card]
      - expect: players.reputation == [0, 6] and players.wealth == [1, 6]

  a_newcomer_starts_afresh_and_outside_the_fight:
    rules: [character.death, encounter.death]
    like: two_at_home
    given:
      - set: {players.location: 102}
    start:
      - encounter: headsman
    then:
      - take: [keep, keep]
      - pick: me
      - take: [play_card, pass]
      - pick: cora
      - expect: party == [mate] and line == [headsman]
      - take: escape
      - expect: me.combat_deck == copies(moss_jab)
      - expect: me.location == 101 and me.health == 9 and players.terror == [0, 1]

  a_newcomer_has_no_part_in_a_failure:
    rules: [encounter.death]
    like: two_at_home
    start:
      - encounter: hanging_judge
    then:
      - take: [keep, keep]
      - pick: me
      - take: [play_card, pass]
      - pick: cora
      - take: walk_away
      - expect: me.diplomacy_deck == copies(moss_nod) and players.terror == [0, 1]

  an_encounter_ends_with_its_last_members_death:
    rules: [encounter.death]
    like: two_at_home
    given:
      - set: {party: me}
    start:
      - encounter: headsman
    then:
      - take: [keep, play_card, pass]
      - pick: cora
      - asked: none
      - expect: not enemy and me.health == 9 and count(me.combat_deck) == 15

  a_reading_goes_on_without_the_dead:
    rules: [character.death]
    like: two_at_home
    start:
      - die
      - gain: {each_member.terror: 1}
    then:
      - pick: cora
      - expect: players.terror == [0, 1]

  an_attack_on_all_hurts_each:
    rules: [party.effects]
    like: two_at_home
    start:
      - encounter: hailstorm
    then:
      - take: [keep, keep]
      - pick: me
      - take: [play_card, pass]
      - expect: players.health == [7, 7]

  a_dying_member_may_avoid_a_diplomacy_but_not_hold_one:
    rules: [diplomacy.avoid, character.dying]
    like: facing_the_clerk
    given:
      - set: {mate.health: 0}
    then:
      - can_take: avoid
      - take: pass
      - asked: none
      - expect: players.food == [2, 0]
