types:
  attribute:
    type: choice
    of: [aggression, empathy, courage, caution, practicality, spirituality]
  resource:
    type: choice
    of: [energy, health, food, wealth, reputation, magic, experience]
  supply:
    description: The resources that are not tracks.
    type: choice
    of: [food, wealth, reputation, magic, experience]
  key:
    type: choice
    of: [aggression, courage, practicality, empathy, caution, spirituality, magic, free]
  combat_key: {type: choice, of: [aggression, courage, practicality, magic, free]}
  diplomacy_key: {type: choice, of: [empathy, caution, spirituality, magic, free]}
  keyword: {type: choice, of: [weapon, armor, shield, companion, relic, tool]}
  approach: {type: choice, of: [kindness, reason, threats, guile, piety]}
  direction: {type: choice, of: [north, east, south, west]}
  trouble: {type: choice, of: [near_death, exhaustion, panic, insanity]}
  outcome: {type: choice, of: [won, lost, escaped]}

  positive: {type: number, min: 1}
  group: {type: list, of: player}
  belonging: {type: [item, secret]}

  cost: {type: bundle, of: resource}
  action:
    type: record
    fields:
      name:
        description: What players choose, such as "Set the eel traps".
        type: text
      needs:
        description: It is offered only while this holds.
        type: condition
        optional: true
      cost: {type: cost, optional: true}
      once_a_day: {type: flag, optional: true}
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
      each combat_key: {type: number, min: 2, optional: true}
  diplomacy_multiplier:
    type: record
    fields:
      each diplomacy_key: {type: number, min: 2, optional: true}

kinds:
  shape:
    description: Older names of the types above, as in `shape.keyword`. No card is of this kind.
    aliases: true
    fields:
      attribute: {type: attribute}
      resource: {type: resource}
      key: {type: key}
      keyword: {type: keyword}
      approach: {type: approach}
      direction: {type: direction}
      cost: {type: cost}
      action: {type: action}
      combat_keys: {type: combat_keys}
      diplomacy_keys: {type: diplomacy_keys}
      combat_multiplier: {type: combat_multiplier}
      diplomacy_multiplier: {type: diplomacy_multiplier}
