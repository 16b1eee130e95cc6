tests:
  the_combat_example:
    rules: [example.combat]
    like: at_home
    given:
      - stack: [wild_swing, hunker, hurl, red_mist]
      - move: footpad
        to: encounter_pile
    start:
      - meet: grey
    then:
      - take: keep
      # Turn one.
      - take: play_card
        with: wild_swing
      - expect: pool == 2 and wild_swing.time_tokens == 1
      - cannot_take: play_card
      - take: play_with_magic
        with: hunker
      - expect: me.magic == 1 and pool == 2
      - expect: wild_swing.time_tokens == 0 and hunker.time_tokens == 1
      - cannot_take: [play_card, play_with_magic]
      - let: {held: count(me.hand)}
      - take: pass
      - logged: 2 damage is prevented.
      - expect: me.health == 9 and pool == 1
      # Turn two: one card came at the turn's end, and one for the time token.
      - expect: count(me.hand) == held + 2 and hunker.time_tokens == 0
      - take: play_card
        with: hurl
      - expect: pool == 4 and me.magic == 1
      - cannot_take: play_card
      - take: play_with_magic
        with: red_mist
      - logged: The pool rises to 6 of 5.
      - expect: me.magic == 0 and me.energy == 5
      - asked: none
      - expect: me.items == [rope] and first(encounter_pile) == footpad
      - expect: count(me.combat_deck) == 19

  the_diplomacy_example:
    rules: [example.diplomacy]
    like: at_home
    given:
      - set: {me.empathy: 1, me.practicality: 2, me.magic: 1, me.reputation: 1}
      - stack: [candour, white_lie, gallows_wit, sharp_eye, sweetener, change_the_subject]
    start:
      - encounter: stray_child
    then:
      - cannot_take: avoid
      - take: [redraw, keep]
      - expect: count(me.hand) == 2 and count(me.discard) == 3
      # Turn one.
      - pick: candour
      - expect: affinity == 3
      - cannot_take: [play_card, play_with_magic]
      - take: pass
      - expect: affinity == 2 and me.terror == 1 and count(me.hand) == 2
      # Turn two wins the first stage, so there is no response.
      - take: play_with_magic
        with: white_lie
      - expect: affinity == 4 and me.magic == 0 and count(me.hand) == 2
      - take: pass
      - expect: enemy.stage_number == 2 and affinity == 0
      - expect: me.terror == 1 and me.energy == 6 and count(me.hand) == 3
      # Turn three.
      - pick: gallows_wit
      - expect: count(me.hand) == 3 and me.reputation == 0 and gallows_wit.charges == 2
      - cannot_pick: sharp_eye
      - take: your_activation
      - pick: sharp_eye
      - expect: affinity == 1 and gallows_wit.charges == 0 and sharp_eye.time_tokens == 1
      - take: pass
      - expect: me.energy == 5 and last(line) == gallows_wit
      - expect: affinity == 1 and sharp_eye.time_tokens == 0
      # Turn four.
      - pick: sweetener
      - take: "yes"
      - expect: affinity == 3 and me.wealth == 0
      - pick: change_the_subject
      - asked: none
      - expect: me.terror == 0 and me.reputation == 1 and me.experience == 1
