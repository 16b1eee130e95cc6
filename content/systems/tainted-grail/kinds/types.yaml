types:
  attribute: one of aggression, empathy, courage, caution, practicality, spirituality
  resource: one of energy, health, food, wealth, reputation, magic, experience
  supply:
    description: The resources that are not tracks.
    type: one of food, wealth, reputation, magic, experience
  key: one of aggression, courage, practicality, empathy, caution, spirituality, magic, free
  combat_key: one of aggression, courage, practicality, magic, free
  diplomacy_key: one of empathy, caution, spirituality, magic, free
  bonus: one of hit, up, down, sway, draw, bolt
  keyword:
    description: "For one of your own, write `types: {keyword: {add: {of: [book]}}}`."
    type: one of weapon, armor, shield, companion, relic, tool
  approach: one of kindness, reason, threats, guile, piety
  direction: one of north, east, south, west
  trouble: one of near_death, exhaustion, panic, insanity
  outcome: one of won, lost, escaped

  positive: {type: number, min: 1}
  group: list of player
  belonging: {type: [item, secret]}

  cost: bundle of resource
  action:
    type: record
    fields:
      name:
        description: What players choose, such as "Set the eel traps".
        type: text
      needs:
        description: It is offered only while this holds.
        type: optional condition
      cost: optional cost
      once_a_day: optional flag
      do: steps

  combat_keys:
    type: record
    fields:
      aggression: &level {type: positive, optional: true}
      courage: *level
      practicality: *level
      magic: *level
  diplomacy_keys:
    type: record
    fields:
      empathy: *level
      caution: *level
      spirituality: *level
      magic: *level
  combat_multiplier:
    type: record
    fields:
      each combat_key: {type: optional number, min: 2}
  diplomacy_multiplier:
    type: record
    fields:
      each diplomacy_key: {type: optional number, min: 2}

kinds:
  shape:
    description: Older names of the types above, as in `shape.keyword`. No card is of this kind.
    aliases: true
    fields:
      attribute: attribute
      resource: resource
      key: key
      keyword: keyword
      approach: approach
      direction: direction
      cost: cost
      action: action
      combat_keys: combat_keys
      diplomacy_keys: diplomacy_keys
      combat_multiplier: combat_multiplier
      diplomacy_multiplier: diplomacy_multiplier
