kinds:
  encounter:
    description: What combats, diplomacies and happenings have in common.
    like: timed
    outcome_by: you if you in party else leader

  combat:
    layout: combat
    back: encounter_back
    like: encounter
    resolved_by: fight
    fields:
      value:
        description: The markers that beat it.
        type: number
        min: 1
      traits:
        type: list
        of: [fast, ambush, dreadful, relentless]
        optional: true
      keys: {type: shape.combat_keys, optional: true}
      multiplier: {type: shape.combat_multiplier, optional: true}
      attacks:
        description: What the active character suffers, by the markers in the pool.
        type: table
        of: steps
        says: ""
      opportunity:
        description: What a character suffers for escaping, or for playing no card.
        type: steps
        optional: true
        says: ""
      markers: {type: number, start: 0}

  guardian:
    description: A combat that roams the map until it is beaten.
    like: combat
    fields:
      days:
        description: It is placed with a dial, set to this.
        type: number
        min: 1
        optional: true
      location: {type: location, start: none}

  diplomacy:
    layout: diplomacy
    back: encounter_back
    like: encounter
    resolved_by: parley
    fields:
      keys: {type: shape.diplomacy_keys, optional: true}
      multiplier: {type: shape.diplomacy_multiplier, optional: true}
      avoid:
        description: What it takes to avoid it, before it starts.
        type: record
        optional: true
        fields:
          cost: {type: shape.cost, optional: true}
          needs: {type: condition, optional: true}
      approaches: {type: list, of: shape.approach, optional: true}
      slots_above:
        description: How far the top of the affinity track is from neutral.
        type: number
        min: 1
        default: 4
      slots_below: {type: number, min: 1, default: 3}
      stages:
        type: list
        of:
          type: record
          fields:
            name: text
            approach:
              description: Makes it a stage for this approach only.
              type: shape.approach
              optional: true
            sway:
              description: How far a `sway` bonus moves the marker, by its key.
              type: record
              optional: true
              fields:
                empathy: &slots {type: number, optional: true}
                caution: *slots
                spirituality: *slots
                magic: *slots
                free: *slots
            response: steps
      marker: {type: number, start: 0, min: -slots_below, max: slots_above}
      stage_number: {type: number, start: 0}
      avoided: {type: flag, start: false}
      approach_taken: {type: shape.approach, start: none}

  happening:
    layout: happening
    back: encounter_back
    description: An encounter that is neither fought nor talked through.
    like: encounter
    resolved_by: witness
    fields:
      effect: steps

zones:
  encounter_pile: {name: Encounter decks, holds: encounter, seen_by: nobody}
  guardians: {holds: guardian}

decks:
  green: {name: Green, draw: next_encounter(green)}
  grey: {name: Grey, draw: next_encounter(grey)}
  purple: {name: Purple, draw: next_encounter(purple)}
  blue: {name: Blue, draw: next_encounter(blue)}
