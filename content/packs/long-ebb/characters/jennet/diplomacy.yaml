# The diplomacy deck that comes with the samphire tray.
cards:
  admit_nothing:
    kind: diplomacy_card
    name: Admit Nothing
    flavor: It is a lovely evening.
    tray: samphire_tray
    count: 3
    bonuses:
      caution: [sway]
      free: [up]
    keys: {caution: 1, empathy: 1}

  change_the_subject:
    kind: diplomacy_card
    name: Change the Subject
    flavor: Is that a heron?
    tray: samphire_tray
    count: 3
    bonuses:
      caution: [bolt]
      empathy: [up]
      free: [up]
    keys: {caution: 1, spirituality: 1}

  a_brace_on_the_doorstep:
    kind: diplomacy_card
    name: A Brace on the Doorstep
    flavor: From nobody.
    tray: samphire_tray
    count: 2
    bonuses:
      caution: [sway, bolt]
      empathy: [up]
    keys: {caution: 1, magic: 1}

  let_them_talk:
    kind: diplomacy_card
    name: Let Them Talk
    flavor: They will get there.
    tray: samphire_tray
    count: 2
    bonuses:
      spirituality: [sway]
      free: [up, draw]
    keys: {caution: 2, empathy: 1}
    delayed:
      - raise_affinity: 1

  likely_story:
    kind: diplomacy_card
    name: Likely Story
    flavor: She has several.
    tray: samphire_tray
    count: 2
    bonuses:
      caution: [sway]
      magic: [up, bolt]
      free: [up]
    keys: {caution: 1, empathy: 1}

  look_simple:
    kind: diplomacy_card
    name: Look Simple
    flavor: It has saved her twice.
    tray: samphire_tray
    count: 2
    bonuses:
      caution: [bolt]
      empathy: [sway]
      free: [up]
    keys: {caution: 1}
    multiplier: {free: 2}

  i_saw_you:
    kind: diplomacy_card
    name: I Saw You
    flavor: She does not say when.
    tray: samphire_tray
    bonuses:
      caution: [sway, sway]
      empathy: [down]
      free: [up]
    keys: {caution: 2}
