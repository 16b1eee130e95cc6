kinds:
  timed:
    description: Any card that can carry a dial.
    fields:
      time_up:
        description: Runs at the dawn on which its dial runs out.
        type: optional steps
        says: "**When time runs out:** {{ value }}"
      countdown:
        name: Days left
        description: What its dial shows. Read it with `days_left`.
        type: number
        start: 0

  usable:
    description: Anything that can give an action for the day.
    like: timed
    fields:
      action: optional action
      time_tokens:
        description: While it has any, its once-a-day action is closed.
        type: number
        start: 0

  location:
    layout: location
    back: location_back
    like: usable
    fields:
      settlement: optional one of friendly, unfriendly
      arrival:
        description: What happens to a party that travels here.
        type: optional steps
        says: ""
      dream: optional paragraph
      nightmare:
        description: Read by the insane, in place of the dream.
        type: optional paragraph
      menhir:
        description: Makes it a menhir site.
        type: optional record
        fields:
          cost:
            description: The price of lighting it, for each character in the game.
            type: cost
          needs: optional condition
          do:
            description: What else happens when it is lit.
            type: optional steps
      entered_on: &day
        description: The latest day on which it was, or 0.
        type: number
        start: 0
      explored_on: *day
      lit: {type: flag, start: false}
      dial: {type: number, start: 0}
      current:
        description: The version of this place that stands now.
        type: location
        start: this

  chapter:
    layout: chapter
    back: chapter_back
    like: timed
    fields:
      number: {type: number, min: 0}
      start:
        description: Where a campaign that begins with this chapter begins.
        type: location
      introduction: optional paragraph
      events:
        description: Its event deck, from the top down.
        type: optional list of event
      difficulties:
        description: Those of the encounters in use.
        type: list of number
      solo_difficulties: optional list of number
      first_encounters:
        description: Laid on top of their decks.
        type: optional list of encounter
      setup: optional steps

  event:
    layout: event
    back: event_back
    description: Revealed at dawn. It reaches every character.
    like: timed
    fields:
      effect: optional steps
      all_day:
        description: Its abilities work until the next dawn.
        type: flag
        default: false
      days:
        description: It stays, and its abilities work, until a dial set to this runs out.
        type: optional positive
      random:
        description: It belongs to the random events, and to no chapter.
        type: flag
        default: false

  quest:
    layout: quest
    back: event_back
    description: An event that stays until it is completed or dropped.
    like: event
    fields:
      goal:
        description: What the players are told to do.
        type: text
      done_when:
        description: It is completed once this holds after an action.
        type: condition
        default: false
      completed:
        type: optional steps
        says: "**When completed:** {{ value }}"
      days:
        description: Its dial, if it has a deadline.
        type: optional positive
      dial: {type: number, start: 0}

zones:
  revealed: {name: Map, holds: location, in_play: true}
  left_behind: {for_each: location, holds: item}
  event_deck: {holds: event, seen_by: nobody}
  random_events: {holds: event, seen_by: nobody}
  todays_events: {name: Today, holds: event, in_play: true}
  quests: {holds: quest, in_play: true}
