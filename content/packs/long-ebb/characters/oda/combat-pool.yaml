# The advancement pool: ten cards of the tray's, and fifteen of Oda's own.
cards:
  double_bank:
    kind: combat_card
    name: Double Bank
    flavor: Both arms.
    tray: tar_tray
    advanced: true
    count: 2
    bonuses:
      aggression: [hit, bolt]
      courage: [hit]
      free: [hit]
    keys: {aggression: 1, courage: 1, practicality: 1}

  ship_oars:
    kind: combat_card
    name: Ship Oars
    flavor: Let it come to you.
    tray: tar_tray
    advanced: true
    count: 2
    bonuses:
      courage: [hit, bolt]
      free: [draw]
    keys: {aggression: 1, courage: 1}
    multiplier: {aggression: 2}
    on_attack:
      - prevent_damage: 2

  ram:
    kind: combat_card
    name: Ram
    flavor: There is no other word.
    tray: tar_tray
    advanced: true
    count: 2
    bonuses:
      aggression: [hit, hit, hit]
      practicality: [hit]
      free: [hit]
    keys: {aggression: 2, magic: 1}

  against_the_stream:
    kind: combat_card
    name: Against the Stream
    flavor: Slow, but it tells.
    tray: tar_tray
    advanced: true
    count: 2
    bonuses:
      practicality: [hit, bolt]
      free: [hit, hit]
    keys: {aggression: 1, courage: 2}
    delayed:
      - add_markers: 2

  bail:
    kind: combat_card
    name: Bail
    flavor: Out it goes.
    tray: tar_tray
    advanced: true
    count: 2
    bonuses:
      aggression: [bolt]
      courage: [draw]
      free: [hit]
    keys: {aggression: 1, practicality: 1}
    on_play:
      - lose: {you.terror: 1}

  cross_buttock:
    kind: combat_card
    name: Cross-Buttock
    flavor: Champion, three fairs running.
    character: oda
    count: 3
    bonuses:
      aggression: [hit, hit]
      courage: [hit, bolt]
      free: [hit]
    keys: {aggression: 1, courage: 1}

  over_the_side:
    kind: combat_card
    name: Over the Side
    flavor: No refunds.
    character: oda
    count: 3
    bonuses:
      aggression: [hit, bolt]
      practicality: [hit, hit]
      free: [hit]
    keys: {aggression: 2, practicality: 1}

  get_behind_me:
    kind: combat_card
    name: Get Behind Me
    flavor: There is room for four.
    character: oda
    count: 3
    bonuses:
      courage: [hit, bolt]
      free: [hit, hit]
    keys: {aggression: 1, courage: 1}
    on_attack:
      - prevent_damage: 2

  whatever_she_is_holding:
    kind: combat_card
    name: Whatever She Is Holding
    flavor: Sim did warn you.
    character: oda
    count: 2
    bonuses:
      aggression: [hit, hit]
      magic: [bolt]
      free: [hit]
    keys: {aggression: 1, practicality: 1}
    on_play:
      - add_markers: 2
        if: armed_with(weapon)

  twenty_years_of_rowing:
    kind: combat_card
    name: Twenty Years of Rowing
    flavor: It all adds up.
    character: oda
    count: 2
    bonuses:
      aggression: [bolt]
      free: [hit]
    keys: {aggression: 2, courage: 1}
    on_play:
      - add_markers: connected(aggression)

  last_boat:
    kind: combat_card
    name: Last Boat
    flavor: Nobody is left on the bank.
    character: oda
    count: 2
    bonuses:
      aggression: [hit, hit]
      courage: [hit, hit]
      free: [hit, bolt]
    keys: {courage: 2}
    on_play:
      - lose: {you.energy: 1}
      - add_markers: 1
