types:
  attribute: one of aggression, empathy, courage, caution, practicality, spirituality
  resource: one of energy, health, food, wealth, reputation, magic, experience
  #: The resources that are not tracks.
  supply: one of food, wealth, reputation, magic, experience
  key: one of aggression, courage, practicality, empathy, caution, spirituality, magic, free
  combat_key: one of aggression, courage, practicality, magic, free
  diplomacy_key: one of empathy, caution, spirituality, magic, free
  bonus: one of hit, up, down, sway, draw, bolt
  #: For one of your own, write `types: {keyword: {add: {of: [book]}}}`.
  keyword: one of weapon, armor, shield, companion, relic, tool
  approach: one of kindness, reason, threats, guile, piety
  direction: one of north, east, south, west
  trouble: one of near_death, exhaustion, panic, insanity
  outcome: one of won, lost, escaped

  positive: number from 1
  group: list of player
  belonging: item or secret

  cost: bundle of resource
  action:
    type: record
    fields:
      #: What players choose, such as "Set the eel traps".
      name: text
      #: It is offered only while this holds.
      needs: optional condition
      cost: optional cost
      once_a_day: optional flag
      do: steps

  combat_keys:
    type: record
    fields:
      aggression: optional positive
      courage: optional positive
      practicality: optional positive
      magic: optional positive
  diplomacy_keys:
    type: record
    fields:
      empathy: optional positive
      caution: optional positive
      spirituality: optional positive
      magic: optional positive
  combat_multiplier:
    type: record
    fields:
      each combat_key: optional number from 2
  diplomacy_multiplier:
    type: record
    fields:
      each diplomacy_key: optional number from 2

kinds:
  #: Older names of the types above, as in `shape.keyword`. No card is of this kind.
  shape:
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
