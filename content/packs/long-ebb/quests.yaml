cards:
  ask_around:
    kind: quest
    name: Ask Around
    flavor: Everybody is being very nice.
    goal: Explore Marram until you have three parts of The Night of the Fog.
    completed:
      - begin_quest: page_forty
    days: 5
    time_up:
      - add_event: the_bailiff_calls

  page_forty:
    kind: quest
    name: Page Forty
    flavor: The Town Mark will not last, and the sea is not coming by itself.
    goal: Get the almanac from the Reeve, and light the Halfway Mark (109).
    completed:
      - read: book.halfway_lit
      - gain: {everyone.experience: 2}
      - end: victory

  apply_to_the_vestry:
    kind: quest
    name: Apply to the Vestry
    flavor: Allow plenty of time.
    goal: Get leave from the vestry of Old Marram (114), and light the Deep Mark there.
    completed:
      - read: book.deep_lit
      - gain: {everyone.experience: 2}
      - end: victory

  a_long_low_note:
    kind: quest
    name: A Long, Low Note
    flavor: Something large is drying out, south of the wreck.
    goal: Find what is calling from the pool (112), before it stops.
    done_when: whale_saved or whale_dead
    days: 4
    time_up:
      - drop_quest: a_long_low_note
      - read: book.whale_dies

  let_go:
    kind: quest
    name: Let Go
    flavor: You can count the strands from here.
    goal: Bring Emmet Lode to let go of the rope, at the Capstan (117), before it parts.
    days: 7
    time_up:
      - read: book.rope_parts
