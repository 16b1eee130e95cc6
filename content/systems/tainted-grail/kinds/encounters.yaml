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
        type: positive
      traits: optional list of fast, ambush, dreadful, relentless
      keys: optional combat_keys
      multiplier: optional combat_multiplier
      attacks:
        description: What the active character suffers, by the markers in the pool.
        type: table of steps
        says: ""
      opportunity:
        description: What a character suffers for escaping, or for playing no card.
        type: optional steps
        says: ""
      markers: {type: number, start: 0}

  guardian:
    description: A combat that roams the map until it is beaten.
    like: combat
    fields:
      days:
        description: It is placed with a dial, set to this.
        type: optional positive
      location: {type: location, start: none}

  diplomacy:
    layout: diplomacy
    back: encounter_back
    like: encounter
    resolved_by: parley
    fields:
      keys: optional diplomacy_keys
      multiplier: optional diplomacy_multiplier
      avoid:
        description: What it takes to avoid it, before it starts.
        type: optional record
        fields:
          cost: optional cost
          needs: optional condition
      approaches: optional list of approach
      slots_above:
        description: How far the top of the affinity track is from neutral.
        type: positive
        default: 4
      slots_below: {type: positive, default: 3}
      stages:
        type: list
        of:
          type: record
          fields:
            name: text
            approach:
              description: Makes it a stage for this approach only.
              type: optional approach
            sway:
              description: How far a `sway` bonus moves the marker, by its key.
              type: optional record
              fields:
                each diplomacy_key: optional number
            response: steps
      marker: {type: number, start: 0, min: -slots_below, max: slots_above}
      stage_number: {type: number, start: 0}
      avoided: {type: flag, start: false}
      approach_taken: {type: approach, start: none}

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
