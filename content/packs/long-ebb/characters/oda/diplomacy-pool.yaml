# The advancement pool: ten cards of the tray's, and fifteen of Oda's own.
cards:
  same_boat:
    kind: diplomacy_card
    name: Same Boat
    flavor: And it is leaking.
    tray: tar_tray
    advanced: true
    count: 2
    bonuses:
      empathy: [sway, bolt]
      free: [up]
    keys: {empathy: 1, caution: 1, spirituality: 1}

  rough_comfort:
    kind: diplomacy_card
    name: Rough Comfort
    flavor: Like being dried with a sack.
    tray: tar_tray
    advanced: true
    count: 2
    bonuses:
      empathy: [sway]
      spirituality: [up]
      free: [up]
    keys: {empathy: 1, spirituality: 1}
    on_play:
      - lose: {you.terror: 1}

  not_budging:
    kind: diplomacy_card
    name: Not Budging
    flavor: She has brought sandwiches.
    tray: tar_tray
    advanced: true
    count: 2
    bonuses:
      caution: [bolt]
      free: [up, up]
    keys: {empathy: 1, caution: 1}
    on_attack:
      - raise_affinity: 1

  stand_a_round:
    kind: diplomacy_card
    name: Stand a Round
    flavor: Talk is thirsty.
    tray: tar_tray
    advanced: true
    count: 2
    bonuses:
      empathy: [bolt]
      magic: [up, up]
      free: [up, draw]
    keys: {empathy: 1, magic: 1}

  last_word:
    kind: diplomacy_card
    name: Last Word
    flavor: It is "Right."
    tray: tar_tray
    advanced: true
    count: 2
    bonuses:
      empathy: [sway, sway]
      free: [up]
    keys: {empathy: 2, caution: 1}

  i_rowed_you_to_your_wedding:
    kind: diplomacy_card
    name: I Rowed You to Your Wedding
    flavor: And back, the same evening.
    character: oda
    count: 3
    bonuses:
      empathy: [sway, bolt]
      free: [up, up]
    keys: {empathy: 1, caution: 1}

  the_look:
    kind: diplomacy_card
    name: The Look
    flavor: Sim has never withstood it.
    character: oda
    count: 3
    bonuses:
      empathy: [up]
      caution: [sway]
      free: [up, up]
    keys: {empathy: 1, spirituality: 1}

  halfway_over:
    kind: diplomacy_card
    name: Halfway Over
    flavor: A good place to discuss the fare.
    character: oda
    count: 3
    bonuses:
      empathy: [bolt]
      spirituality: [sway]
      free: [up, draw]
    keys: {empathy: 1}
    multiplier: {free: 2}

  put_it_down_first:
    kind: diplomacy_card
    name: Put It Down First
    flavor: She counts to five.
    character: oda
    count: 2
    bonuses:
      empathy: [sway]
      free: [bolt]
    keys: {empathy: 1, caution: 1}
    multiplier: {empathy: 2}
    on_play:
      - draw: 1

  what_people_tell_the_ferry:
    kind: diplomacy_card
    name: What People Tell the Ferry
    flavor: They forget that she is there.
    character: oda
    count: 2
    bonuses:
      empathy: [sway, draw]
      caution: [bolt]
      free: [up]
    keys: {empathy: 1, spirituality: 1}
    delayed:
      - raise_affinity: 2

  no_charge:
    kind: diplomacy_card
    name: No Charge
    flavor: It has never been known.
    character: oda
    count: 2
    bonuses:
      empathy: [sway]
      free: [up, up, up]
    keys: {empathy: 2}
    on_play:
      - forfeit: {wealth: 1}
