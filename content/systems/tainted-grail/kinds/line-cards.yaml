kinds:
  line_card:
    description: A card of a character's combat or diplomacy deck.
    active_if: this in uncovered
    fields:
      tray:
        description: The tray whose colour it has. Give this or `character`.
        type: tray
        optional: true
      advanced:
        description: A tray's card that starts in the advancement pool.
        type: flag
        default: false
      character:
        description: The character in whose advancement pool it starts.
        type: character
        optional: true
      on_play:
        type: steps
        optional: true
        says: "**On play:** {{ value }}"
      on_attack:
        description: Runs when the enemy attacks, if this is still visible.
        type: steps
        optional: true
        says: "**On enemy attack:** {{ value }}"
      delayed:
        description: Runs when its last time token goes.
        type: steps
        optional: true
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
        type: list
        of: key
        start: []

  combat_card:
    layout: combat_card
    back: combat_card_back
    like: line_card
    fields:
      bonuses:
        description: Its left edge. What each key of the card before gives, if it connects.
        type: record
        optional: true
        fields:
          each combat_key: {type: list, of: [hit, draw, bolt], optional: true}
      keys:
        description: Its right edge. The level, or the magic, that each key asks for.
        type: combat_keys
        optional: true
      multiplier: {type: combat_multiplier, optional: true}

  diplomacy_card:
    layout: diplomacy_card
    back: diplomacy_card_back
    like: line_card
    fields:
      on_attack:
        description: Runs when the opponent responds, if this is still visible.
        type: steps
        optional: true
        says: "**On response:** {{ value }}"
      bonuses:
        description: Its left edge. What each key of the card before gives, if it connects.
        type: record
        optional: true
        fields:
          each diplomacy_key: {type: list, of: [up, down, sway, draw, bolt], optional: true}
      keys:
        description: Its right edge. The level, or the magic, that each key asks for.
        type: diplomacy_keys
        optional: true
      multiplier: {type: diplomacy_multiplier, optional: true}

zones:
  combat_deck: {for_each: player, holds: combat_card, seen_by: owner}
  diplomacy_deck: {for_each: player, holds: diplomacy_card, seen_by: owner}
  combat_pool: {name: Combat advancement pool, for_each: player, holds: combat_card, seen_by: nobody}
  diplomacy_pool: {name: Diplomacy advancement pool, for_each: player, holds: diplomacy_card, seen_by: nobody}
  spare_cards: {for_each: player, holds: line_card}
  line: {in_play: true}
