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
      traits:
        type: list
        of: [fast, ambush, dreadful, relentless]
        optional: true
      keys: {type: combat_keys, optional: true}
      multiplier: {type: combat_multiplier, optional: true}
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
        type: positive
        optional: true
      location: {type: location, start: none}

  diplomacy:
    layout: diplomacy
    back: encounter_back
    like: encounter
    resolved_by: parley
    fields:
      keys: {type: diplomacy_keys, optional: true}
      multiplier: {type: diplomacy_multiplier, optional: true}
      avoid:
        description: What it takes to avoid it, before it starts.
        type: record
        optional: true
        fields:
          cost: {type: cost, optional: true}
          needs: {type: condition, optional: true}
      approaches: {type: list, of: approach, optional: true}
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
              type: approach
              optional: true
            sway:
              description: How far a `sway` bonus moves the marker, by its key.
              type: record
              optional: true
              fields:
                each diplomacy_key: {type: number, optional: true}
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
