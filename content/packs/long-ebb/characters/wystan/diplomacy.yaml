# The diplomacy deck that comes with the mussel tray.
cards:
  a_text_for_the_day:
    kind: diplomacy_card
    name: A Text for the Day
    flavor: He has one for everything.
    tray: mussel_tray
    count: 3
    bonuses:
      spirituality: [sway]
      free: [up]
    keys: {spirituality: 1, empathy: 1}

  take_off_your_hat:
    kind: diplomacy_card
    name: Take Off Your Hat
    flavor: It quiets a room.
    tray: mussel_tray
    count: 3
    bonuses:
      spirituality: [bolt]
      empathy: [up]
      free: [up]
    keys: {spirituality: 1, magic: 1}

  graveside_voice:
    kind: diplomacy_card
    name: Graveside Voice
    flavor: Low, and in no hurry.
    tray: mussel_tray
    count: 2
    bonuses:
      empathy: [sway, bolt]
      spirituality: [up]
    keys: {spirituality: 1, caution: 1}

  let_it_lie:
    kind: diplomacy_card
    name: Let It Lie
    flavor: It will keep.
    tray: mussel_tray
    count: 2
    bonuses:
      caution: [sway]
      free: [up, draw]
    keys: {spirituality: 2, empathy: 1}
    delayed:
      - raise_affinity: 1

  honest_doubt:
    kind: diplomacy_card
    name: Honest Doubt
    flavor: People find it restful.
    tray: mussel_tray
    count: 2
    bonuses:
      spirituality: [sway, bolt]
      magic: [up]
    keys: {spirituality: 1, empathy: 1}
    multiplier: {free: 2}

  small_blessing:
    kind: diplomacy_card
    name: Small Blessing
    flavor: Unofficial.
    tray: mussel_tray
    count: 2
    bonuses:
      empathy: [sway]
      magic: [up, bolt]
      free: [up]
    keys: {spirituality: 1, magic: 1}

  we_all_come_to_it:
    kind: diplomacy_card
    name: We All Come to It
    flavor: Not always a welcome remark.
    tray: mussel_tray
    bonuses:
      spirituality: [sway, sway]
      empathy: [down]
      free: [up]
    keys: {spirituality: 2}
