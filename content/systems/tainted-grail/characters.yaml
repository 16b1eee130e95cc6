terms:
  attributes: every(attribute)
  unused_characters: sorted(every(character) where not zone, number)
  free_trays: every(tray) - players.tray

  exhausted(who is player):
    description: Their energy is at `exhausted_at` or below.
    is: who.energy <= exhausted_at
    says: "{{ who }} is exhausted"
  panicking(who is player):
    description: Their terror is higher than their health.
    is: who.terror > who.health
    says: "{{ who }} is panicking"
  insane(who is player):
    description: Their terror is in their tray's red zone.
    is: who.terror >= who.tray.red_zone
    says: "{{ who }} is insane"
  dying(who is player):
    description: They have no health.
    is: who.health == 0
    says: "{{ who }} is dying"

effects:
  choose_character:
    - choose: chosen from unused_characters
      ask: "{{ you }}, who will you be?"
    - take_character: chosen

  take_character(card is character):
    - move: card to you.sheet
    - set: {you.character: card, you.name: card.name}

  take_tray:
    - let own: you.character.tray
    - choose: chosen from own if own in free_trays and not any_tray else free_trays
      ask: "Which tray will {{ you }} use?"
    - set: {you.tray: chosen}

  enter_the_world(place is location):
    description: Gives a new character their starting values and their cards.
    do:
      - for each attribute in attributes:
          - set you[attribute]: you.character.attributes[attribute]
      - for each what in every(supply):
          - set you[what]: you.character.resources[what]
      - set:
          you.health: you.tray.health
          you.energy: you.tray.energy
          you.terror: 0
          you.location: place
          you.passed: false
      - say: "{{ you }} sets out from {{ place }}, with {{ you.health }} health and {{ you.energy }} energy."
      - gather_cards: {cards: every(combat_card), deck: you.combat_deck, pool: you.combat_pool}
      - gather_cards: {cards: every(diplomacy_card), deck: you.diplomacy_deck, pool: you.diplomacy_pool}

  gather_cards(cards is list of line_card, deck is zone, pool is zone):
    - move: cards where tray == you.tray and not advanced to deck
    - move: cards where (tray == you.tray and advanced) or character == you.character
      to: pool
    - shuffle: pool

  read_letter:
    needs: you.character.letter
    do:
      - let company: party
      - set: {party: you}
      - read: you.character.letter
      - set: {party: company}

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
    - set: {you.troubles: now}
    - hand_out_afflictions

  hand_out_afflictions:
    needs: any(you.afflictions) or (any(you.troubles) and any(every(affliction), trouble in you.troubles))
    do:
      - move: you.afflictions where trouble not in you.troubles to none
      - for each card in every(affliction) where trouble in you.troubles:
          - move: card to you.afflictions
            if: not card.zone and not any(you.afflictions, it in copies(card))
