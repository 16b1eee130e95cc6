kinds:
  #: What combats, diplomacies and happenings have in common.
  encounter:
    like: timed
    outcome_by: you if you in party else leader

  combat:
    layout: combat
    back: encounter_back
    like: encounter
    resolved_by: fight
    fields:
      #: The markers that beat it.
      value: positive
      traits: optional list of fast, ambush, dreadful, relentless
      keys: optional combat_keys
      multiplier: optional combat_multiplier
      #: What the active character suffers, by the markers in the pool.
      attacks:
        type: table of steps
        says: ""
      #: What a character suffers for escaping, or for playing no card.
      opportunity:
        type: optional steps
        says: ""
      markers: kept number

  #: A combat that roams the map until it is beaten.
  guardian:
    like: combat
    fields:
      #: It is placed with a dial, set to this.
      days: optional positive
      location: kept location

  diplomacy:
    layout: diplomacy
    back: encounter_back
    like: encounter
    resolved_by: parley
    fields:
      keys: optional diplomacy_keys
      multiplier: optional diplomacy_multiplier
      #: What it takes to avoid it, before it starts.
      avoid:
        type: optional record
        fields:
          cost: optional cost
          needs: optional condition
      approaches: optional list of approach
      #: How far the top of the affinity track is from neutral.
      slots_above: positive (default 4)
      slots_below: positive (default 3)
      stages:
        type: list
        of:
          type: record
          fields:
            name: text
            #: Makes it a stage for this approach only.
            approach: optional approach
            #: How far a `sway` bonus moves the marker, by its key.
            sway:
              type: optional record
              fields:
                each diplomacy_key: optional number
            response: steps
      marker: kept number from -slots_below to slots_above
      stage_number: kept number
      avoided: kept flag
      approach_taken: kept approach

  #: An encounter that is neither fought nor talked through.
  happening:
    layout: happening
    back: encounter_back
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
