# The combat deck that comes with the tar tray.
cards:
  clout:
    kind: combat_card
    name: Clout
    flavor: The usual fare.
    tray: tar_tray
    count: 3
    bonuses:
      aggression: [hit, hit]
      free: [hit]
    keys: {aggression: 1, courage: 1}

  short_stroke:
    kind: combat_card
    name: Short Stroke
    flavor: And another behind it.
    tray: tar_tray
    count: 3
    bonuses:
      aggression: [bolt]
      practicality: [hit]
      free: [hit]
    keys: {aggression: 1, practicality: 1}

  fend_off:
    kind: combat_card
    name: Fend Off
    flavor: Mind the paint.
    tray: tar_tray
    count: 2
    bonuses:
      courage: [bolt]
      practicality: [hit]
      free: [hit]
    keys: {aggression: 1, courage: 2}
    on_attack:
      - prevent_damage: 1

  long_pull:
    kind: combat_card
    name: Long Pull
    flavor: From the heels.
    tray: tar_tray
    count: 2
    bonuses:
      aggression: [hit]
      courage: [hit, hit]
      magic: [bolt]
    keys: {aggression: 2, practicality: 1, magic: 1}

  get_your_breath:
    kind: combat_card
    name: Get Your Breath
    flavor: Look at the far bank.
    tray: tar_tray
    count: 2
    bonuses:
      courage: [hit]
      practicality: [bolt]
      free: [draw]
    keys: {aggression: 1, courage: 1}
    multiplier: {free: 2}

  backswing:
    kind: combat_card
    name: Backswing
    flavor: Stand clear astern.
    tray: tar_tray
    count: 2
    bonuses:
      aggression: [hit]
      magic: [hit, bolt]
      free: [hit]
    keys: {courage: 1, practicality: 1}
    delayed:
      - add_markers: 1

  head_down:
    kind: combat_card
    name: Head Down
    flavor: It is the hardest part of her.
    tray: tar_tray
    bonuses:
      aggression: [hit, hit]
      courage: [hit, hit]
      free: [hit]
    keys: {aggression: 2}
    on_play:
      - damage: 1
