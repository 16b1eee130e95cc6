kinds:
  #: Any card that can carry a dial.
  timed:
    fields:
      #: Runs at the dawn on which its dial runs out.
      time_up:
        type: optional steps
        says: "**When time runs out:** {{ value }}"
      #: What its dial shows. Read it with `days_left`.
      countdown:
        name: Days left
        type: kept number

  #: Anything that can give an action for the day.
  usable:
    like: timed
    fields:
      action: optional action
      #: While it has any, its once-a-day action is closed.
      time_tokens: kept number

  location:
    layout: location
    back: location_back
    like: usable
    fields:
      settlement: optional one of friendly, unfriendly
      #: What happens to a party that travels here.
      arrival:
        type: optional steps
        says: ""
      dream: optional paragraph
      #: Read by the insane, in place of the dream.
      nightmare: optional paragraph
      #: Makes it a menhir site.
      menhir:
        type: optional record
        fields:
          #: The price of lighting it, for each character in the game.
          cost: cost
          needs: optional condition
          #: What else happens when it is lit.
          do: optional steps
      #: The latest day on which it was entered, or 0.
      entered_on: kept number
      #: The latest day on which it was explored, or 0.
      explored_on: kept number
      lit: kept flag
      dial: kept number
      #: The version of this place that stands now.
      current: kept location (start this)

  chapter:
    layout: chapter
    back: chapter_back
    like: timed
    fields:
      number: number from 0
      #: Where a campaign that begins with this chapter begins.
      start: location
      introduction: optional paragraph
      #: Its event deck, from the top down.
      events: optional list of event
      #: Those of the encounters in use.
      difficulties: list of number
      solo_difficulties: optional list of number
      #: Laid on top of their decks.
      first_encounters: optional list of encounter
      setup: optional steps

  #: Revealed at dawn. It reaches every character.
  event:
    layout: event
    back: event_back
    like: timed
    fields:
      effect: optional steps
      #: Its abilities work until the next dawn.
      all_day: flag (default false)
      #: It stays, and its abilities work, until a dial set to this runs out.
      days: optional positive
      #: It belongs to the random events, and to no chapter.
      random: flag (default false)

  #: An event that stays until it is completed or dropped.
  quest:
    layout: quest
    back: event_back
    like: event
    fields:
      #: What the players are told to do.
      goal: text
      #: It is completed once this holds after an action.
      done_when: condition (default false)
      completed:
        type: optional steps
        says: "**When completed:** {{ value }}"
      #: Its dial, if it has a deadline.
      days: optional positive
      dial: kept number

zones:
  revealed: {name: Map, holds: location, in_play: true}
  left_behind: {for_each: location, holds: item}
  event_deck: {holds: event, seen_by: nobody}
  random_events: {holds: event, seen_by: nobody}
  todays_events: {name: Today, holds: event, in_play: true}
  quests: {holds: quest, in_play: true}
