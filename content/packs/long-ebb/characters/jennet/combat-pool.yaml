# The advancement pool: ten cards of the tray's, and fifteen of Jennet's own.
cards:
  long_net:
    kind: combat_card
    name: Long Net
    flavor: Both ends pegged.
    tray: samphire_tray
    advanced: true
    count: 2
    bonuses:
      practicality: [hit, bolt]
      free: [hit]
    keys: {practicality: 1, aggression: 1}
    delayed:
      - add_markers: 2

  gaff:
    kind: combat_card
    name: Gaff
    flavor: Up and out.
    tray: samphire_tray
    advanced: true
    count: 2
    bonuses:
      practicality: [hit, hit]
      aggression: [hit]
      free: [hit]
    keys: {practicality: 1, courage: 1}

  double_back:
    kind: combat_card
    name: Double Back
    flavor: Through the culvert.
    tray: samphire_tray
    advanced: true
    count: 2
    bonuses:
      practicality: [bolt, draw]
      free: [hit]
    keys: {practicality: 1, aggression: 1}
    multiplier: {practicality: 2}

  downwind:
    kind: combat_card
    name: Downwind
    flavor: It takes longer, and is worth it.
    tray: samphire_tray
    advanced: true
    count: 2
    bonuses:
      aggression: [hit, bolt]
      free: [hit, hit]
    keys: {practicality: 2, magic: 1}

  keepers_coat:
    kind: combat_card
    name: Keeper's Coat
    flavor: Borrowed.
    tray: samphire_tray
    advanced: true
    count: 2
    bonuses:
      practicality: [hit, bolt]
      courage: [hit]
      free: [hit]
    keys: {practicality: 1, aggression: 1}
    on_attack:
      - prevent_damage: 1

  tickle:
    kind: combat_card
    name: Tickle
    flavor: Gently, gently, and then not.
    character: jennet
    count: 3
    bonuses:
      practicality: [hit, hit, bolt]
      free: [hit]
    keys: {practicality: 1, aggression: 1}

  dark_of_the_moon:
    kind: combat_card
    name: Dark of the Moon
    flavor: Office hours.
    character: jennet
    count: 3
    bonuses:
      practicality: [hit, bolt]
      aggression: [draw]
      free: [hit]
    keys: {practicality: 2, aggression: 1}
    on_attack:
      - prevent_damage: 2

  somebody_elses_trap:
    kind: combat_card
    name: Somebody Else's Trap
    flavor: Already baited.
    character: jennet
    count: 3
    bonuses:
      practicality: [hit, hit]
      free: [hit, hit]
    keys: {practicality: 1, courage: 1}
    delayed:
      - add_markers: 2

  one_for_the_pot:
    kind: combat_card
    name: One for the Pot
    flavor: Waste not.
    character: jennet
    count: 2
    bonuses:
      practicality: [hit, hit]
      aggression: [hit]
      free: [hit]
    keys: {practicality: 2, magic: 1}
    on_play:
      - gain: {you.food: 1}

  night_lines:
    kind: combat_card
    name: Night Lines
    flavor: All down the creek.
    character: jennet
    count: 2
    bonuses:
      practicality: [bolt]
      free: [hit]
    keys: {practicality: 1, aggression: 1}
    on_play:
      - add_markers: connected(practicality)

  she_notices_things:
    kind: combat_card
    name: She Notices Things
    flavor: That leg, for instance.
    character: jennet
    count: 2
    bonuses:
      practicality: [hit, draw]
      free: [bolt]
    keys: {practicality: 1, aggression: 1}
    multiplier: {practicality: 3}
