format: 1
title: One of Each
extends: [tainted-grail]
cards:
  rust: {kind: tray, name: The Rust Tray, color: "#a4502c", energy: 6, health: 9, terror: 8, red_zone: 6}
  ada:
    kind: character
    name: Ada Reed
    epithet: the eel-wife
    number: 1
    tray: rust
    attributes: {aggression: 2, caution: 1, practicality: 1}
    resources: {food: 3, wealth: 1}
    flaw: Proud
    flavor: She has never once asked the way.
    letter: quay.letter
    action: &fish
      name: Set the traps
      cost: {energy: 2}
      once_a_day: true
      do: [gain: {you.food: 2}]
  lunge:
    kind: combat_card
    name: Lunge
    tray: rust
    bonuses: {aggression: [hit], courage: [hit, bolt], practicality: [hit, hit, draw], magic: [bolt], free: [draw]}
    keys: {aggression: 1, courage: 2, practicality: 3, magic: 1}
    multiplier: {courage: 2}
    on_play: [lose: {you.energy: 1}]
  coax:
    kind: diplomacy_card
    name: Coax
    character: ada
    bonuses: {empathy: [up], caution: [sway, bolt], spirituality: [down], magic: [up, up], free: [sway]}
    keys: {empathy: 1, caution: 2, spirituality: 3, magic: 1}
    delayed: [gain: {you.magic: 1}]
  gaff: {kind: item, name: Gaff, keywords: [weapon], craftable: true, days: 3, time_up: [use_up], action: *fish, flavor: Mind the hook.}
  patience: {kind: skill, name: Patience, attribute: caution, other_side: haste, action: *fish}
  haste: {kind: skill, name: Haste, attribute: courage, other_side: patience, action: *fish}
  tide_table: {kind: secret, name: The Tide Table, number: 4, keywords: [relic], days: 12, personal: true, flavor: One line is struck out.}
  fog: {kind: event, name: Fog, days: 2, effect: [lose: {you.energy: 1}]}
  errand: {kind: quest, name: An Errand, goal: Reach the kiln., days: 3, completed: [gain: {you.wealth: 1}]}
  one: {kind: chapter, name: Low Water, number: 1, start: coast.101, events: [errand, fog], difficulties: [1, 2], introduction: quay.letter}
encounters:
  hound: &hound
    kind: combat
    name: Mud Hound
    deck: green
    difficulty: 1
    value: 5
    traits: [fast]
    keys: {aggression: 1, courage: 2, practicality: 3, magic: 1}
    attacks:
      0-2: [lose: {you.health: 1}]
      3+: [lose: {you.health: 2}]
    opportunity: [lose: {you.energy: 1}]
    won: [gain: {you.food: 1}]
  warden: {kind: guardian, name: The Warden, deck: purple, difficulty: 4, value: 14, days: 5, time_up: [remove_guardian: warden], attacks: {0+: [lose: {you.health: 3}]}}
  toll:
    kind: diplomacy
    name: Toll Keeper
    deck: blue
    difficulty: 2
    keys: {empathy: 1, caution: 2, spirituality: 3, magic: 1}
    avoid: {cost: {wealth: 1}}
    stages:
      - {name: Get a hearing, sway: {empathy: 1, caution: -1}, response: [lose: {you.energy: 1}]}
      - {name: Name a price, response: [lose: {you.reputation: 1}]}
    won: [gain: {you.reputation: 1}]
  wreck: {kind: happening, name: Flotsam, deck: grey, difficulty: 1, effect: [gain: {you.food: 1}]}
maps:
  coast:
    shape: places
    starts: [101]
    places:
      101:
        kind: location
        name: The Quay
        tags: [coast]
        east: 102
        south: 103
        journal: quay
        settlement: friendly
        dream: quay.dream
        menhir: {cost: {energy: 3, magic: 1}}
        action: *fish
        flavor: The boats have lain on their sides since spring.
      102: {kind: location, name: The Kiln, west: 101, arrival: [lose: {you.energy: 1}]}
      103: {kind: location, name: The Reeds, north: 101, tags: [wet, marsh]}
journal:
  quay:
    title: The Quay
    paragraphs:
      steps: {text: Green steps go down to no water., end: back}
      dream: {text: The sea knocks., end: back}
      letter: {text: Come home., end: back}
