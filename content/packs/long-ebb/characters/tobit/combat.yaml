# The combat deck that comes with the ochre tray.
cards:
  ruler:
    kind: combat_card
    name: Ruler
    flavor: Ebony, eighteen inches.
    tray: ochre_tray
    count: 3
    bonuses:
      practicality: [hit]
      aggression: [hit]
      free: [hit]
    keys: {practicality: 1, courage: 1}

  flinch:
    kind: combat_card
    name: Flinch
    flavor: Very fast, from practice.
    tray: ochre_tray
    count: 3
    bonuses:
      practicality: [bolt]
      courage: [hit]
      free: [hit]
    keys: {practicality: 1, magic: 1}
    on_attack:
      - prevent_damage: 1

  ink_in_the_eye:
    kind: combat_card
    name: Ink in the Eye
    flavor: Best blue-black.
    tray: ochre_tray
    count: 2
    bonuses:
      practicality: [hit, bolt]
      free: [hit]
    keys: {practicality: 1, aggression: 1}

  swing_the_satchel:
    kind: combat_card
    name: Swing the Satchel
    flavor: Eleven petitions, with copies.
    tray: ochre_tray
    count: 2
    bonuses:
      practicality: [hit, hit]
      courage: [hit]
      free: [hit]
    keys: {practicality: 1, courage: 1}

  think:
    kind: combat_card
    name: Think
    flavor: There must be a procedure.
    tray: ochre_tray
    count: 2
    bonuses:
      practicality: [bolt]
      magic: [hit, hit]
      free: [draw]
    keys: {practicality: 1}
    multiplier: {free: 2}

  shut_your_eyes:
    kind: combat_card
    name: Shut Your Eyes
    flavor: And go round and round.
    tray: ochre_tray
    count: 2
    bonuses:
      aggression: [hit]
      magic: [bolt]
      free: [hit, hit]
    keys: {practicality: 1, magic: 1}

  penknife:
    kind: combat_card
    name: Penknife
    flavor: He is as surprised as anyone.
    tray: ochre_tray
    bonuses:
      practicality: [hit, hit]
      aggression: [hit]
      free: [hit]
    keys: {practicality: 2}
    delayed:
      - add_markers: 1
