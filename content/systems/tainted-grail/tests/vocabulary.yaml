# What campaigns may write, and no rule needs.
cards:
  gloom:
    kind: event
    all_day: true
    abilities:
      - when: party_explores
        do:
          - gain: {each_member.terror: 2}
  charm:
    kind: item
    reserved: true
    abilities:
      - when: opponent_responds
        do:
          - gain: {you.magic: 1}

tests:
  an_event_can_answer_any_exploration:
    like: at_home
    given:
      - move: gloom
        to: todays_events
    then:
      - take: [explore, open_gate]
      - expect: me.terror == 2

  an_item_can_answer_a_response:
    like: talking_to_the_clerk
    given:
      - take: charm
        by: mate
    then:
      - take: [pass, keep, keep]
      - pick: mate
      - take: [play_card, pass]
      - expect: players.magic == [2, 2]

  the_party_picks_a_member:
    like: two_at_home
    given:
      - set: {party: players}
    start:
      - gain: {a_member.food: 2}
    then:
      - pick: mate
      - expect: players.food == [3, 3]

  a_lost_item_goes_under_the_deck:
    like: at_home
    start:
      - gain_item: rope
      - lose_item: rope
    then:
      - expect: not has(rope) and first(item_deck) == rope
