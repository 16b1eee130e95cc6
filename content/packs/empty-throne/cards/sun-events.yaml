cards:
  blinding_noon:
    name: Blinding Noon
    kind: event
    alignment: sun
    cost: 1
    effect:
      - banish: champions where offense >= 5
      - gain_health: 3
    art: art/sun.svg
    flavor: No shadow, and nowhere to stand in one.

  call_the_levy:
    name: Call the Levy
    kind: event
    alignment: sun
    cost: 1
    effect:
      - summon: {token: pikeman, count: 4}
      - gain_health: 2
    art: art/horn.svg
    flavor: Bring a pike. Failing that, bring a rake.

  writ_of_exile:
    name: Writ of Exile
    kind: event
    alignment: sun
    cost: 1
    effect:
      - banish: an_enemy_champion
      - summon: pikeman
      - recycle
    art: art/scroll.svg

  second_sunrise:
    name: Second Sunrise
    kind: event
    alignment: sun
    cost: 1
    effect:
      - prepare: your_champions
      - gain_health: 5
      - draw: 1
    art: art/sun.svg
    flavor: The almanac was burned for lying.

  answered_prayer:
    name: Answered Prayer
    kind: event
    alignment: sun
    cost: 1
    effect:
      - summon: seraph
      - draw: 1
    art: art/wing.svg

  tithe_of_grain:
    name: Tithe of Grain
    kind: event
    alignment: sun
    cost: 1
    effect:
      - draw: 2
      - gain_health: 4
    art: art/scales.svg
    flavor: A full barn is a kind of wall.

  hold_the_line:
    name: Hold the Line
    kind: event
    alignment: sun
    cost: 0
    effect:
      - boost: {champion: your_champions, defense: 3}
      - recycle
    art: art/shield.svg

  consecrate_steel:
    name: Consecrate Steel
    kind: event
    alignment: sun
    cost: 0
    effect:
      - boost: {champion: a_friendly_champion, offense: 3, defense: 1}
      - grant: {keywords: [righteous], to: that}
    art: art/sword.svg

  ring_the_alarm:
    name: Ring the Alarm
    kind: event
    alignment: sun
    cost: 0
    effect:
      - summon: {token: pikeman, count: 2}
    art: art/bell.svg

  shaft_of_dawn:
    name: Shaft of Dawn
    kind: event
    alignment: sun
    cost: 0
    effect:
      - damage: {amount: 3, to: an_enemy_champion}
      - gain_health: 2
    art: art/bolt.svg
    flavor: It finds the gap in every shutter.

  last_rites:
    name: Last Rites
    kind: event
    alignment: sun
    cost: 0
    effect:
      - banish: a_discarded_card
      - draw: 1
    art: art/bell.svg
    flavor: Stay buried, and be forgiven.

  sanctuary:
    name: Sanctuary
    kind: event
    alignment: sun
    cost: 0
    effect:
      - grant: {keywords: [unbreakable, unbanishable], to: a_friendly_champion}
      - gain_health: 2
    art: art/tower.svg

  sound_the_advance:
    name: Sound the Advance
    kind: event
    alignment: sun
    cost: 0
    effect:
      - choices:
          - do:
              - boost: {champion: your_tokens, offense: 2}
          - do:
              - summon: pikeman
              - recycle
    art: art/banner.svg
