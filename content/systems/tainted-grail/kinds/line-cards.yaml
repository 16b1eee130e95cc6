kinds:
  #: A card of a character's combat or diplomacy deck.
  line_card:
    active_if: this in uncovered
    fields:
      #: The tray whose colour it has. Give this or `character`.
      tray: optional tray
      #: A tray's card that starts in the advancement pool.
      advanced: flag (default false)
      #: The character in whose advancement pool it starts.
      character: optional character
      on_play:
        type: optional steps
        says: "**On play:** {{ value }}"
      #: Runs when the enemy attacks, if this is still visible.
      on_attack:
        type: optional steps
        says: "**On enemy attack:** {{ value }}"
      #: Runs when its last time token goes.
      delayed:
        type: optional steps
        says: "**Delayed{{ ' ' ~ delay if delay > 1 else '' }}:** {{ value }}"
      #: The time tokens that a card with `delayed` steps takes.
      delay: positive (default 1)
      #: Later cards do not cover it.
      stays_visible:
        type: flag (default false)
        says: "**Stays visible.**"
      time_tokens: kept number
      charges: kept number
      #: The keys that connected when it was played.
      connections: kept list of key

  combat_card:
    layout: combat_card
    back: combat_card_back
    like: line_card
    fields:
      #: Its left edge. What each key of the card before gives, if it connects.
      bonuses:
        type: optional record
        fields:
          each combat_key: optional list of hit, draw, bolt
      #: Its right edge. The level, or the magic, that each key asks for.
      keys: optional combat_keys
      multiplier: optional combat_multiplier

  diplomacy_card:
    layout: diplomacy_card
    back: diplomacy_card_back
    like: line_card
    fields:
      #: Runs when the opponent responds, if this is still visible.
      on_attack:
        type: optional steps
        says: "**On response:** {{ value }}"
      #: Its left edge. What each key of the card before gives, if it connects.
      bonuses:
        type: optional record
        fields:
          each diplomacy_key: optional list of up, down, sway, draw, bolt
      #: Its right edge. The level, or the magic, that each key asks for.
      keys: optional diplomacy_keys
      multiplier: optional diplomacy_multiplier

zones:
  combat_deck: {for_each: player, holds: combat_card, seen_by: owner}
  diplomacy_deck: {for_each: player, holds: diplomacy_card, seen_by: owner}
  combat_pool: {name: Combat advancement pool, for_each: player, holds: combat_card, seen_by: nobody}
  diplomacy_pool: {name: Diplomacy advancement pool, for_each: player, holds: diplomacy_card, seen_by: nobody}
  spare_cards: {for_each: player, holds: line_card}
  line: {in_play: true}
