format: 1
title: The Snow Road
extends: [tainted-grail]
state:
  warden_met: {type: flag, name: The Warden's Word}
  bridge_mended: {type: flag, name: The Bridge Mended}
  bear_dead: {type: flag, name: The Bear Slain}
scenarios:
  one: {title: Thaw, players: 2, next: two, do: [{play_chapter: thaw}]}
  two: {title: Ascent, players: 2, next: three, do: [{play_chapter: ascent}]}
  three: {title: Summit, players: 2, do: [{play_chapter: summit}]}
cards:
  thaw: {kind: chapter, name: Thaw, number: 1, start: 301, events: [mend_bridge], difficulties: [1]}
  ascent: {kind: chapter, name: Ascent, number: 2, start: 301, events: [light_beacon, lost_goat], difficulties: [1]}
  summit:
    kind: chapter
    name: Summit
    number: 3
    start: 301
    events: [ring_it]
    difficulties: [1]
    setup:
      - replace_location: 322
  mend_bridge:
    kind: quest
    name: Mend the Bridge
    goal: Mend the bridge.
    done_when: bridge_mended
    completed:
      - end: victory
  light_beacon:
    kind: quest
    name: Light the Beacon
    goal: Light the menhir on the Saddle.
    done_when: menhir_lit(304)
    completed:
      - end: victory
  lost_goat:
    kind: quest
    name: The Lost Goat
    goal: Bring the goat bell to the inn.
    days: 3
    completed:
      - gain: {everyone.reputation: 1}
    time_up:
      - drop_quest: lost_goat
  ring_it:
    kind: quest
    name: Ring the Bell
    goal: Ring the bell at the hospice.
  sleet: {kind: event, name: Sleet, random: true, effect: [{gain: {each_member.food: 1}}]}
  bear_hide: {kind: item, name: Bear Hide, reserved: true}
  rope: {kind: item, name: Rope, reserved: true}
  goat_bell: {kind: item, name: Goat Bell, reserved: true}
  fire_word: {kind: secret, name: The Fire Word, number: 1, flavor: Say it low.}
encounters:
  cave_bear:
    kind: combat
    name: Cave Bear
    value: 5
    keys: {aggression: 1, courage: 1}
    attacks:
      0+: [{damage: 1}]
    opportunity: [{damage: 1}]
    won:
      - gain_item: bear_hide
      - set: {bear_dead: true}
maps:
  pass:
    shape: places
    starts: [301]
    places:
      301:
        kind: location
        name: The Last Inn
        north: 302
        east: 303
        journal: inn
        menhir: {cost: {energy: 1}}
        action:
          name: Split logs
          cost: {energy: 1}
          once_a_day: true
          do: [{receive: {food: 2, magic: 1}}]
      302: {kind: location, name: The Broken Bridge, south: 301, east: 304, journal: bridge}
      303: {kind: location, name: The Bear's Cave, west: 301, north: 304, journal: cave}
      304:
        kind: location
        name: The Saddle
        west: 302
        south: 303
        north: 305
        journal: saddle
        menhir:
          cost: {energy: 1, magic: 1}
          needs: has(fire_word)
      305: {kind: location, name: The Hospice, south: 304, journal: hospice}
      322: {kind: location, name: The Avalanche, replaces: 302, south: 301, east: 304, journal: slide}
journal:
  inn:
    title: The Last Inn
    paragraphs:
      arrive:
        text: The stove is lit.
        choices:
          - text: Trade the hide for a rope
            cost: {lose_item: bear_hide}
            do: [{gain_item: rope}]
            end: back
          - text: Ask the warden about the beacon
            if: chapter.number >= 2 and not warden_met
            goto: warden
          - text: Hand over the goat bell
            if: on_quest(lost_goat)
            cost: {lose_item: goat_bell}
            do: [{complete_quest: lost_goat}]
            end: back
          - {text: Leave, end: back}
      warden:
        text: She tells you a word.
        do:
          - set: {warden_met: true}
          - gain_secret: fire_word
        end: back
  bridge:
    title: The Broken Bridge
    paragraphs:
      arrive:
        text: Two posts and a drop.
        choices:
          - text: Lash the planks together
            if: not bridge_mended and party_size >= 2
            cost: {lose_item: rope}
            goto: mended
          - {text: Leave, end: back}
      mended:
        text: It holds.
        do: [{set: {bridge_mended: true}}]
        end: back
  cave:
    title: The Bear's Cave
    paragraphs:
      arrive:
        text: It smells of bear.
        choices:
          - {text: Wake it, if: not bear_dead, goto: fight}
          - text: Search the bones
            if: on_quest(lost_goat) and not has(goat_bell)
            do: [{gain_item: goat_bell}]
            end: back
          - {text: Leave, end: back}
      fight:
        text: It is awake.
        encounter: {card: cave_bear, won: quiet, lost: out}
      quiet: {text: It is quiet now., end: back}
      out: {text: You run., end: back}
  saddle:
    title: The Saddle
    paragraphs:
      arrive:
        text: Wind.
        roll:
          plus: best(caution)
          bands: {1-3: slip, 4+: view}
      slip: {text: You slip., do: [{gain: {each_member.terror: 1}}], end: back}
      view: {text: You see the hospice., end: back}
  slide:
    title: The Avalanche
    paragraphs:
      arrive: {text: Snow to the eaves., end: back}
  hospice:
    title: The Hospice
    paragraphs:
      arrive:
        text: The bell hangs still.
        choices:
          - {text: Ring it, if: chapter.number == 3 and has(fire_word), goto: rung}
          - {text: Leave, end: back}
      rung: {text: The valley answers., end: victory}
