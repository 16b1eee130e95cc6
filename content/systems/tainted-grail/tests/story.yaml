tests:
  a_status_holds_for_everyone:
    rules: [story.statuses]
    like: two_at_home
    then:
      - take: regroup
      - pick: me
      - pick: []
      - take: explore
      - cannot_take: go_through
      - take: open_gate
      - take: explore
        by: 2
      - can_take: go_through
      - cannot_take: open_gate

  a_verse_is_read_at_any_three_parts:
    rules: [story.statuses]
    like: at_home
    given:
      - mark: {bell: 5}
    dice: [6]
    then:
      - take: [explore, climb]
      - logged: A bell tolls.

  secrets_are_not_items:
    rules: [story.secrets]
    like: at_home
    start:
      - gain_secret: old_song
      - gain_item: rope
      - lose_items: 2
    then:
      - expect: has(old_song) and not has(rope)
      - do:
          - lose_secret: old_song
      - expect: not has(old_song)

  a_secret_is_held_once:
    rules: [story.secrets]
    like: two_at_home
    start:
      - gain_secret: old_song
      - gain_secret: old_song
        by: mate
    then:
      - expect: old_song in me.secrets and not any(mate.secrets)

  a_later_version_takes_over_a_place:
    rules: [story.places]
    like: at_home
    given:
      - go_to: 102
      - light_menhir: 102
      - place_guardian: {guardian: heron, at: 102}
      - replace_location: 122
    then:
      - expect: me.location == 122 and heron.location == 122 and isle.102 not in revealed
      - expect: at(102) and menhir_lit(102) and isle.122.dial == 8
      - take: travel
        with: isle.101
      - can_take: travel
        with: isle.122

  the_next_chapter_goes_on_from_the_last:
    rules: [story.save]
    then:
      - take: pass
      - pick: ada
      - take: [explore, dig, explore, open_gate, explore, go_through]
      - take: Go ahead
      - expect: chapter == chapter_two and day == 2 and gate_open
      - expect: me.character == ada and me.wealth == 4 and me.food == 2
      - expect: isle.101.dial == 6 and bear in encounter_pile and rat not in encounter_pile
