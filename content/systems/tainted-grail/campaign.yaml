state:
  chapter: chapter
  day:
    type: number
    allow: {unused-state: Kept for campaigns to test.}
  #: The day has begun, and the characters have not yet had their night's rest.
  unrested: flag
  mode: one of normal, story, challenge
  #: The variant in which a character may take a tray of any colour.
  any_tray: flag

effects:
  #: Sets a chapter up, and the campaign if it is the first, then plays day after day.
  play_chapter(card is chapter):
    says: "play {{ card }}"
    do:
      - if chapter: close_chapter
        else: begin_campaign card.start
      - open_chapter card
      - while true:
          - day gains 1
          - play_day

  begin_campaign(start is location):
    - choose_options
    - phase choose_character for players
    # Those with a tray of their own take it first.
    - for each player in sorted(everyone, 0 if character.tray else 1):
        - take_tray by player
        - enter_the_world start by player
    - prepare_the_world start

  choose_options:
    - offer: options
      ask: "This will be a {{ mode }} game{{ ', with any tray' if any_tray else '' }}."
      pass: Begin
      again: true

  prepare_the_world(start is location):
    - for each place in every(location) where not replaces: set versions(place).current to place
    - shuffle (every(item) where not reserved) into item_deck
    - set party to everyone
    - move start.current to revealed
    - light_menhir start

  open_chapter(card is chapter):
    log: "Chapter {{ card.number }}: {{ card }}"
    do:
      - set: {chapter: card, party: everyone}
      - move event_deck to none
      - move reversed(card.events) to event_deck
      - build_encounter_decks
      - run card.setup by leader
      - set party to everyone
      - read card.introduction by leader
      - if day == 0: phase read_letter for everyone

  build_encounter_decks:
    - let levels: >-
        chapter.solo_difficulties if solo and any(chapter.solo_difficulties)
        else chapter.difficulties
    - move encounter_pile to none
    - shuffle: every(encounter) where deck != none and difficulty in levels and not (it is guardian)
      into: encounter_pile
    - move chapter.first_encounters to encounter_pile

  #: A chapter may end at any point. What was in hand is put away, and the day is slept off.
  close_chapter:
    - clear_the_line
    - rest

rules:
  change_mode:
    action: options
    with: {other: "[normal, story, challenge] - mode"}
    text: >-
      Switch to {{ other }} mode{{ {'story': ': longer dials, and a gentler Wyrdness',
      'challenge': ': shorter dials, and no mercy'}[other] }}
    prefer: -1
    do: set mode to other

  allow_any_tray:
    action: options
    if: count(every(tray)) > 1
    text: "{{ 'Keep characters to their own trays' if any_tray else 'Let characters take any tray' }}"
    prefer: -1
    do: set any_tray to not any_tray
