# The diplomacy deck that comes with the tar tray.
cards:
  plain_speaking:
    kind: diplomacy_card
    name: Plain Speaking
    flavor: It saves time.
    tray: tar_tray
    count: 3
    bonuses:
      empathy: [sway]
      free: [up]
    keys: {empathy: 1, caution: 1}

  fold_your_arms:
    kind: diplomacy_card
    name: Fold Your Arms
    flavor: It takes a while.
    tray: tar_tray
    count: 3
    bonuses:
      empathy: [bolt]
      caution: [up]
      free: [up]
    keys: {empathy: 1, spirituality: 1}

  ask_after_their_mother:
    kind: diplomacy_card
    name: Ask After Their Mother
    flavor: She knows everybody's.
    tray: tar_tray
    count: 2
    bonuses:
      empathy: [sway, bolt]
      spirituality: [up]
    keys: {empathy: 1, caution: 1, magic: 1}

  wait:
    kind: diplomacy_card
    name: Wait
    flavor: Ferrymen can.
    tray: tar_tray
    count: 2
    bonuses:
      caution: [sway]
      free: [up, draw]
    keys: {empathy: 1, spirituality: 1}
    delayed:
      - raise_affinity: 1

  raise_your_voice:
    kind: diplomacy_card
    name: Raise Your Voice
    flavor: It carries over water.
    tray: tar_tray
    count: 2
    bonuses:
      empathy: [down]
      magic: [bolt]
      free: [up, up]
    keys: {empathy: 1, caution: 1}

  fairs_fair:
    kind: diplomacy_card
    name: Fair's Fair
    flavor: Half each.
    tray: tar_tray
    count: 2
    bonuses:
      empathy: [up]
      spirituality: [sway]
      magic: [up]
      free: [up]
    keys: {empathy: 1}
    multiplier: {free: 2}

  spit_and_shake:
    kind: diplomacy_card
    name: Spit and Shake
    flavor: Binding in three counties.
    tray: tar_tray
    bonuses:
      empathy: [sway, bolt]
      caution: [sway]
      free: [up]
    keys: {empathy: 2}
