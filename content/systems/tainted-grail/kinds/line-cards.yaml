kinds:
  line_card:
    description: A card of a character's combat or diplomacy deck.
    active_if: this in uncovered
    fields:
      tray:
        description: The tray whose colour it has. Give this or `character`.
        type: optional tray
      advanced:
        description: A tray's card that starts in the advancement pool.
        type: flag
        default: false
      character:
        description: The character in whose advancement pool it starts.
        type: optional character
      on_play:
        type: optional steps
        says: "**On play:** {{ value }}"
      on_attack:
        description: Runs when the enemy attacks, if this is still visible.
        type: optional steps
        says: "**On enemy attack:** {{ value }}"
      delayed:
        description: Runs when its last time token goes.
        type: optional steps
        says: "**Delayed{{ ' ' ~ delay if delay > 1 else '' }}:** {{ value }}"
      delay:
        description: The time tokens that a card with `delayed` steps takes.
        type: positive
        default: 1
      stays_visible:
        description: Later cards do not cover it.
        type: flag
        default: false
        says: "**Stays visible.**"
      time_tokens: {type: number, start: 0}
      charges: {type: number, start: 0}
      connections:
        description: The keys that connected when it was played.
        type: list of key
        start: []

  combat_card:
    layout: combat_card
    back: combat_card_back
    like: line_card
    fields:
      bonuses:
        description: Its left edge. What each key of the card before gives, if it connects.
        type: optional record
        fields:
          each combat_key: optional list of hit, draw, bolt
      keys:
        description: Its right edge. The level, or the magic, that each key asks for.
        type: optional combat_keys
      multiplier: optional combat_multiplier

  diplomacy_card:
    layout: diplomacy_card
    back: diplomacy_card_back
    like: line_card
    fields:
      on_attack:
        description: Runs when the opponent responds, if this is still visible.
        type: optional steps
        says: "**On response:** {{ value }}"
      bonuses:
        description: Its left edge. What each key of the card before gives, if it connects.
        type: optional record
        fields:
          each diplomacy_key: optional list of up, down, sway, draw, bolt
      keys:
        description: Its right edge. The level, or the magic, that each key asks for.
        type: optional diplomacy_keys
      multiplier: optional diplomacy_multiplier

zones:
  combat_deck: {for_each: player, holds: combat_card, seen_by: owner}
  diplomacy_deck: {for_each: player, holds: diplomacy_card, seen_by: owner}
  combat_pool: {name: Combat advancement pool, for_each: player, holds: combat_card, seen_by: nobody}
  diplomacy_pool: {name: Diplomacy advancement pool, for_each: player, holds: diplomacy_card, seen_by: nobody}
  spare_cards: {for_each: player, holds: line_card}
  line: {in_play: true}
