# The combat deck that comes with the samphire tray.
cards:
  priest:
    kind: combat_card
    name: Priest
    flavor: The short kind, for fish.
    tray: samphire_tray
    count: 3
    bonuses:
      practicality: [hit, hit]
      free: [hit]
    keys: {practicality: 1, aggression: 1}

  sidestep:
    kind: combat_card
    name: Sidestep
    flavor: She was never there.
    tray: samphire_tray
    count: 3
    bonuses:
      practicality: [bolt]
      aggression: [hit]
      free: [hit]
    keys: {practicality: 1, courage: 1}

  wire:
    kind: combat_card
    name: Wire
    flavor: Set it, and look elsewhere.
    tray: samphire_tray
    count: 2
    bonuses:
      practicality: [hit]
      free: [hit]
    keys: {practicality: 2, aggression: 1}
    delayed:
      - add_markers: 2

  lie_flat:
    kind: combat_card
    name: Lie Flat
    flavor: Be a tussock.
    tray: samphire_tray
    count: 2
    bonuses:
      aggression: [bolt]
      courage: [hit]
      free: [draw]
    keys: {practicality: 1}
    multiplier: {free: 2}
    on_attack:
      - prevent_damage: 1

  catapult:
    kind: combat_card
    name: Catapult
    flavor: For scaring crows, officer.
    tray: samphire_tray
    count: 2
    bonuses:
      aggression: [hit, bolt]
      practicality: [hit]
    keys: {practicality: 1, aggression: 1, magic: 1}

  handful_of_sand:
    kind: combat_card
    name: Handful of Sand
    flavor: There is plenty.
    tray: samphire_tray
    count: 2
    bonuses:
      practicality: [bolt]
      magic: [hit, hit]
      free: [hit]
    keys: {practicality: 2, courage: 1}
    on_attack:
      - prevent_damage: 1

  behind_the_gills:
    kind: combat_card
    name: Behind the Gills
    flavor: Quick is kind.
    tray: samphire_tray
    bonuses:
      practicality: [hit, hit]
      aggression: [hit, hit]
    keys: {practicality: 2}
