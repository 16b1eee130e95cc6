# The advancement pool: ten cards of the tray's, and fifteen of Jennet's own.
cards:
  alibi:
    kind: diplomacy_card
    name: Alibi
    flavor: Two aunts and a curate.
    tray: samphire_tray
    advanced: true
    count: 2
    bonuses:
      caution: [sway, bolt]
      free: [up]
    keys: {caution: 1, empathy: 1, spirituality: 1}

  something_in_it_for_you:
    kind: diplomacy_card
    name: Something in It for You
    flavor: About four pounds, cleaned.
    tray: samphire_tray
    advanced: true
    count: 2
    bonuses:
      caution: [sway]
      empathy: [sway]
      free: [up]
    keys: {caution: 1, magic: 1}

  leave_a_gap:
    kind: diplomacy_card
    name: Leave a Gap
    flavor: Everything runs for a gap.
    tray: samphire_tray
    advanced: true
    count: 2
    bonuses:
      caution: [bolt]
      free: [up, up]
    keys: {caution: 2, empathy: 1}
    delayed:
      - raise_affinity: 1

  between_ourselves:
    kind: diplomacy_card
    name: Between Ourselves
    flavor: And the hedge.
    tray: samphire_tray
    advanced: true
    count: 2
    bonuses:
      caution: [sway, draw]
      magic: [bolt]
      free: [up]
    keys: {caution: 1, spirituality: 1}

  know_when_to_stop:
    kind: diplomacy_card
    name: Know When to Stop
    flavor: Now.
    tray: samphire_tray
    advanced: true
    count: 2
    bonuses:
      caution: [sway, sway]
      free: [up]
    keys: {caution: 2, empathy: 1}

  who_goes_out_at_night:
    kind: diplomacy_card
    name: Who Goes Out at Night
    flavor: She could draw you a map.
    character: jennet
    count: 3
    bonuses:
      caution: [sway, bolt]
      free: [up, up]
    keys: {caution: 1, empathy: 1}

  mud_on_your_boots:
    kind: diplomacy_card
    name: Mud on Your Boots
    flavor: That is creek mud.
    character: jennet
    count: 3
    bonuses:
      caution: [sway, draw]
      empathy: [up]
      free: [up]
    keys: {caution: 2, spirituality: 1}

  ground_bait:
    kind: diplomacy_card
    name: Ground Bait
    flavor: A little, and often.
    character: jennet
    count: 3
    bonuses:
      caution: [bolt]
      spirituality: [sway]
      free: [up, up]
    keys: {caution: 1, empathy: 1}
    delayed:
      - raise_affinity: 2

  the_truth_for_once:
    kind: diplomacy_card
    name: The Truth, for Once
    flavor: Nobody is ready for it.
    character: jennet
    count: 2
    bonuses:
      caution: [sway]
      free: [up, up, up]
    keys: {caution: 2}
    on_play:
      - gain: {you.terror: 1}

  give_it_line:
    kind: diplomacy_card
    name: Give It Line
    flavor: Let it think that it is leaving.
    character: jennet
    count: 2
    bonuses:
      caution: [bolt, draw]
      free: [up]
    keys: {caution: 1}
    multiplier: {caution: 2}
    on_attack:
      - raise_affinity: 1

  a_wellwisher:
    kind: diplomacy_card
    name: A Wellwisher
    flavor: Even the gamekeeper.
    character: jennet
    count: 2
    bonuses:
      caution: [sway, sway]
      empathy: [bolt]
      free: [up]
    keys: {caution: 1, empathy: 1, magic: 1}
