# The combat deck that comes with the mussel tray.
cards:
  flat_of_the_spade:
    kind: combat_card
    name: Flat of the Spade
    flavor: With regret.
    tray: mussel_tray
    count: 3
    bonuses:
      courage: [hit, hit]
      free: [hit]
    keys: {courage: 1, aggression: 1}

  step_forward:
    kind: combat_card
    name: Step Forward
    flavor: Somebody has to.
    tray: mussel_tray
    count: 3
    bonuses:
      courage: [bolt]
      aggression: [hit]
      free: [hit]
    keys: {courage: 1, magic: 1}

  other_cheek:
    kind: combat_card
    name: Other Cheek
    flavor: He has only the two.
    tray: mussel_tray
    count: 2
    bonuses:
      courage: [hit, bolt]
      free: [draw]
    keys: {courage: 2, practicality: 1}
    on_attack:
      - prevent_damage: 1

  dig_in:
    kind: combat_card
    name: Dig In
    flavor: Square corners.
    tray: mussel_tray
    count: 2
    bonuses:
      courage: [hit]
      practicality: [hit]
      free: [hit]
    keys: {courage: 1, practicality: 1}
    delayed:
      - add_markers: 1

  old_words:
    kind: combat_card
    name: Old Words
    flavor: They still work, which annoys him.
    tray: mussel_tray
    count: 2
    bonuses:
      magic: [hit, hit, hit]
      courage: [bolt]
      free: [hit]
    keys: {courage: 1, magic: 1}

  measure_up:
    kind: combat_card
    name: Measure Up
    flavor: About five foot ten.
    tray: mussel_tray
    count: 2
    bonuses:
      courage: [draw]
      practicality: [bolt]
      free: [hit]
    keys: {courage: 2}
    multiplier: {courage: 2}

  passing_bell:
    kind: combat_card
    name: Passing Bell
    flavor: One stroke for each year.
    tray: mussel_tray
    bonuses:
      courage: [hit, hit]
      magic: [hit, bolt]
      free: [hit]
    keys: {courage: 2, magic: 1}
    on_play:
      - gain: {you.terror: 1}
      - add_markers: 1
