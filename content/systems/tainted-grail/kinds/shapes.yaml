kinds:
  shape:
    description: Holds the types that other kinds borrow. No card is of this kind.
    fields:
      attribute:
        type: choice
        of: [aggression, empathy, courage, caution, practicality, spirituality]
      resource:
        type: choice
        of: [energy, health, food, wealth, reputation, magic, experience]
      key:
        type: choice
        of: [aggression, courage, practicality, empathy, caution, spirituality, magic, free]
      keyword:
        type: choice
        of: [weapon, armor, shield, companion, relic, tool]
      approach:
        type: choice
        of: [kindness, reason, threats, guile, piety]
      direction:
        type: choice
        of: [north, east, south, west]

      cost:
        type: record
        fields:
          energy: &amount {type: number, min: 0, optional: true}
          health: *amount
          food: *amount
          wealth: *amount
          reputation: *amount
          magic: *amount
          experience: *amount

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
          cost: {type: shape.cost, optional: true}
          once_a_day: {type: flag, optional: true}
          do: steps

      combat_keys:
        type: record
        fields:
          aggression: &level {type: number, min: 1, optional: true}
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
          aggression: &times {type: number, min: 2, optional: true}
          courage: *times
          practicality: *times
          magic: *times
          free: *times
      diplomacy_multiplier:
        type: record
        fields:
          empathy: *times
          caution: *times
          spirituality: *times
          magic: *times
          free: *times

  usable:
    description: Anything that can give an action for the day.
    like: timed
    fields:
      action: {type: shape.action, optional: true}
      time_tokens:
        description: While it has any, its once-a-day action is closed.
        type: number
        start: 0
