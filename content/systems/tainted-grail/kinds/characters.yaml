kinds:
  player:
    fields:
      character: {type: character, start: none}
      tray: {type: tray, start: none}
      location: {type: location, start: none}

      each attribute: &counter {type: number, start: 0, logged: true}
      health: {type: number, start: 0, max: tray.health, logged: true}
      energy: {type: number, start: 0, max: health, logged: true}
      terror: {type: number, start: 0, max: tray.terror, logged: true}
      each resource: *counter

      troubles:
        description: Those that have been announced, and still hold.
        type: list of trouble
        start: []
      passed: &off {type: flag, start: false}
      fasting: *off
      owing:
        description: Their part of the cost that is being shared out.
        type: number
        start: 0

      # In an encounter.
      cards_played: {type: number, start: 0}
      spare_bolt: *off
      out_of_cards: *off

  tray:
    layout: tray
    like: timed
    description: A character's tracks. Its colour has combat and diplomacy cards of its own.
    fields:
      color:
        description: Its colour in print, such as "#a4502c".
        type: text
        default: "#6b5b45"
      energy:
        description: The energy that a night's rest brings back.
        type: positive
      health: positive
      terror:
        description: The end of the terror track.
        type: positive
      red_zone:
        description: The least terror that brings insanity.
        type: positive

  character:
    layout: character
    back: character_back
    like: usable
    fields:
      number:
        description: The lowest goes first, unless the players choose otherwise.
        type: positive
      epithet: optional text
      tray:
        description: Leave it out for a character who takes any free tray.
        type: optional tray
      attributes: bundle of attribute
      resources: optional bundle of supply
      flaw:
        description: The name of their negative trait. Its rules go under `abilities`.
        type: optional text
      letter:
        description: The paragraph that is read when they join.
        type: optional paragraph

zones:
  sheet: {for_each: player, in_play: true}
  fallen: {holds: character}
