terms:
  attributes: every(attribute)
  unused_characters: sorted(every(character) where not zone, number)
  free_trays: every(tray) - players.tray

  #: Their energy is at `exhausted_at` or below.
  exhausted(who is player):
    is: who.energy <= exhausted_at
    says: "{{ who }} is exhausted"
  #: Their terror is higher than their health.
  panicking(who is player):
    is: who.terror > who.health
    says: "{{ who }} is panicking"
  #: Their terror is in their tray's red zone.
  insane(who is player):
    is: who.terror >= who.tray.red_zone
    says: "{{ who }} is insane"
  #: They have no health.
  dying(who is player):
    is: who.health == 0
    says: "{{ who }} is dying"

effects:
  choose_character:
    - choose: chosen from unused_characters
      ask: "{{ you }}, who will you be?"
    - take_character chosen

  take_character(card is character):
    - move card to you.sheet
    - set: {you.character: card, you.name: card.name}

  take_tray:
    - let own: you.character.tray
    - choose: chosen from own if own in free_trays and not any_tray else free_trays
      ask: "Which tray will {{ you }} use?"
    - set you.tray to chosen

  #: Gives a new character their starting values and their cards.
  enter_the_world(place is location):
    - for each attribute in attributes: set you[attribute] to you.character.attributes[attribute]
    - for each what in every(supply): set you[what] to you.character.resources[what]
    - set you.health to you.tray.health
    - set you.energy to you.tray.energy
    - set you.terror to 0
    - set you.location to place
    - set you.passed to false
    - say: "{{ you }} sets out from {{ place }}, with {{ you.health }} health and {{ you.energy }} energy."
    - gather_cards(every(combat_card), you.combat_deck, you.combat_pool)
    - gather_cards(every(diplomacy_card), you.diplomacy_deck, you.diplomacy_pool)

  gather_cards(cards is list of line_card, deck is zone, pool is zone):
    - move (cards where tray == you.tray and not advanced) to deck
    - shuffle (cards where (tray == you.tray and advanced) or character == you.character) into pool

  read_letter:
    needs: you.character.letter
    do:
      - let company: party
      - set party to you
      - read you.character.letter
      - set party to company

  announce_troubles:
    - let now: >-
        every(trouble) where
        (it == near_death and dying(you))
        or (it == exhaustion and exhausted(you) and not dying(you))
        or (it == panic and panicking(you))
        or (it == insanity and insane(you))
    - let new: now - you.troubles
    - say: "{{ you }} is dying: any action may be their last."
      if: near_death in new
    - say: "{{ you }} is exhausted, and will not rest fully tonight."
      if: exhaustion in new
    - say: "{{ you }} is panicking, and will play blind in encounters."
      if: panic in new
    - say: "{{ you }} is going insane: travel and exploration cost more."
      if: insanity in new
    - set you.troubles to now
    - hand_out_afflictions

  hand_out_afflictions:
    needs: any(you.afflictions) or (any(you.troubles) and any(every(affliction), trouble in you.troubles))
    do:
      - move (you.afflictions where trouble not in you.troubles) to none
      - for each card in every(affliction) where trouble in you.troubles:
          - if not card.zone and not any(you.afflictions, it in copies(card)):
              - move card to you.afflictions
