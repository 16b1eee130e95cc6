# The advancement pool: ten cards of the tray's, and fifteen of Tobit's own.
cards:
  red_tape:
    kind: combat_card
    name: Red Tape
    flavor: It is stronger than it looks.
    tray: ochre_tray
    advanced: true
    count: 2
    bonuses:
      practicality: [hit, bolt]
      free: [hit]
    keys: {practicality: 1, courage: 1}
    on_attack:
      - prevent_damage: 2

  ledger:
    kind: combat_card
    name: Ledger
    flavor: The big one.
    tray: ochre_tray
    advanced: true
    count: 2
    bonuses:
      practicality: [hit, hit]
      courage: [hit]
      free: [hit]
    keys: {practicality: 1, aggression: 1}

  carry_the_one:
    kind: combat_card
    name: Carry the One
    flavor: It comes in later.
    tray: ochre_tray
    advanced: true
    count: 2
    bonuses:
      practicality: [bolt]
      free: [hit, hit]
    keys: {practicality: 1, magic: 1}
    delayed:
      - add_markers: 2

  by_the_book:
    kind: combat_card
    name: By the Book
    flavor: Figure nine.
    tray: ochre_tray
    advanced: true
    count: 2
    bonuses:
      practicality: [hit, bolt]
      aggression: [hit]
      free: [draw]
    keys: {practicality: 1}
    multiplier: {free: 2}

  sealing_wax:
    kind: combat_card
    name: Sealing Wax
    flavor: Hot.
    tray: ochre_tray
    advanced: true
    count: 2
    bonuses:
      magic: [hit, hit, hit]
      practicality: [bolt]
      free: [hit]
    keys: {practicality: 1, magic: 1}

  nine_weeks_in_a_waiting_room:
    kind: combat_card
    name: Nine Weeks in a Waiting Room
    flavor: It all comes out at once.
    character: tobit
    count: 3
    bonuses:
      practicality: [hit, bolt]
      free: [hit, hit]
    keys: {practicality: 1, courage: 1}

  some_remarks:
    kind: combat_card
    name: Some Remarks
    flavor: Accompanied by gestures.
    character: tobit
    count: 3
    bonuses:
      practicality: [hit, hit]
      aggression: [bolt]
      free: [hit, hit]
    keys: {practicality: 1, aggression: 1}

  under_the_desk:
    kind: combat_card
    name: Under the Desk
    flavor: He knows the way.
    character: tobit
    count: 3
    bonuses:
      practicality: [hit, bolt]
      courage: [draw]
      free: [hit]
    keys: {practicality: 1}
    multiplier: {free: 2}
    on_attack:
      - prevent_damage: 2

  in_triplicate:
    kind: combat_card
    name: In Triplicate
    flavor: One, and two, and three.
    character: tobit
    count: 2
    bonuses:
      practicality: [bolt]
      free: [hit, hit, hit]
    keys: {practicality: 1, magic: 1}

  error_in_your_favour:
    kind: combat_card
    name: Error in Your Favour
    flavor: He has found where it does not add up.
    character: tobit
    count: 2
    bonuses:
      practicality: [hit, draw]
      free: [bolt]
    keys: {practicality: 1, courage: 1}
    on_play:
      - add_markers: connected(practicality)

  frightened_all_the_time:
    kind: combat_card
    name: Frightened All the Time
    flavor: So this is no different.
    character: tobit
    count: 2
    bonuses:
      courage: [hit, hit]
      practicality: [hit, hit]
      free: [hit, hit]
    keys: {practicality: 1, courage: 1}
    on_play:
      - gain: {you.terror: 1}
