kinds:
  player:
    fields:
      character: kept character
      tray: kept tray
      location: kept location

      each attribute: {type: kept number, logged: true}
      health: {type: kept number up to tray.health, logged: true}
      energy: {type: kept number up to health, logged: true}
      terror: {type: kept number up to tray.terror, logged: true}
      each resource: {type: kept number, logged: true}

      #: Those that have been announced, and still hold.
      troubles: kept list of trouble
      passed: kept flag
      fasting: kept flag
      #: Their part of the cost that is being shared out.
      owing: kept number

      # In an encounter.
      cards_played: kept number
      spare_bolt: kept flag
      out_of_cards: kept flag

  #: A character's tracks. Its colour has combat and diplomacy cards of its own.
  tray:
    layout: tray
    like: timed
    fields:
      #: Its colour in print, such as "#a4502c".
      color:
        type: text
        default: "#6b5b45"
      #: The energy that a night's rest brings back.
      energy: positive
      health: positive
      #: The end of the terror track.
      terror: positive
      #: The least terror that brings insanity.
      red_zone: positive

  character:
    layout: character
    back: character_back
    like: usable
    fields:
      #: The lowest goes first, unless the players choose otherwise.
      number: positive
      epithet: optional text
      #: Leave it out for a character who takes any free tray.
      tray: optional tray
      attributes: bundle of attribute
      resources: optional bundle of supply
      #: The name of their negative trait. Its rules go under `abilities`.
      flaw: optional text
      #: The paragraph that is read when they join.
      letter: optional paragraph

zones:
  sheet: {for_each: player, in_play: true}
  fallen: {holds: character}
