terms:
  attributes:
    is: every(attribute)
  unused_characters:
    is: sorted(every(character) where not zone, number)
  free_trays:
    is: every(tray) - players.tray

  exhausted:
    description: Their energy is at `exhausted_at` or below.
    takes: {who: player}
    is: who.energy <= exhausted_at
    says: "{{ who }} is exhausted"
  panicking:
    description: Their terror is higher than their health.
    takes: {who: player}
    is: who.terror > who.health
    says: "{{ who }} is panicking"
  insane:
    description: Their terror is in their tray's red zone.
    takes: {who: player}
    is: who.terror >= who.tray.red_zone
    says: "{{ who }} is insane"
  dying:
    description: They have no health.
    takes: {who: player}
    is: who.health == 0
    says: "{{ who }} is dying"

effects:
  choose_character:
    do:
      - choose: chosen
        from: unused_characters
        ask: "{{ you }}, who will you be?"
      - take_character: chosen

  take_character:
    takes: {card: character}
    do:
      - move: card
        to: you.sheet
      - set: {you.character: card, you.name: card.name}

  take_tray:
    do:
      - let: {own: you.character.tray}
      - choose: chosen
        from: own if own in free_trays and not any_tray else free_trays
        ask: "Which tray will {{ you }} use?"
      - set: {you.tray: chosen}

  enter_the_world:
    description: Gives a new character their starting values and their cards.
    takes: {place: location}
    do:
      - for_each: attribute
        in: attributes
        do:
          - set:
              you[attribute]: you.character.attributes[attribute]
      - for_each: what
        in: every(supply)
        do:
          - set:
              you[what]: you.character.resources[what]
      - set:
          you.health: you.tray.health
          you.energy: you.tray.energy
          you.terror: 0
          you.location: place
          you.passed: false
      - say: "{{ you }} sets out from {{ place }}, with {{ you.health }} health and {{ you.energy }} energy."
      - gather_cards: {cards: every(combat_card), deck: you.combat_deck, pool: you.combat_pool}
      - gather_cards: {cards: every(diplomacy_card), deck: you.diplomacy_deck, pool: you.diplomacy_pool}

  gather_cards:
    takes:
      cards: {type: list, of: line_card}
      deck: zone
      pool: zone
    do:
      - move: cards where tray == you.tray and not advanced
        to: deck
      - move: cards where (tray == you.tray and advanced) or character == you.character
        to: pool
      - shuffle: pool

  read_letter:
    needs: you.character.letter
    do:
      - let: {company: party}
      - set: {party: you}
      - read: you.character.letter
      - set: {party: company}

  announce_troubles:
    do:
      - let:
          now: >-
            every(trouble) where
            (it == near_death and dying(you))
            or (it == exhaustion and exhausted(you) and not dying(you))
            or (it == panic and panicking(you))
            or (it == insanity and insane(you))
      - let: {new: now - you.troubles}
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
      - move: you.afflictions where trouble not in you.troubles
        to: none
      - for_each: card
        in: every(affliction) where trouble in you.troubles
        do:
          - move: card
            to: you.afflictions
            if: not card.zone and not any(you.afflictions, it in copies(card))
