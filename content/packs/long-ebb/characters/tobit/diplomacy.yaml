# The diplomacy deck that comes with the ochre tray.
cards:
  beg_to_submit:
    kind: diplomacy_card
    name: Beg to Submit
    flavor: Respectfully.
    tray: ochre_tray
    count: 3
    bonuses:
      empathy: [sway]
      free: [up]
    keys: {empathy: 1, caution: 1}

  further_to_which:
    kind: diplomacy_card
    name: Further to Which
    flavor: He has not finished.
    tray: ochre_tray
    count: 3
    bonuses:
      empathy: [bolt]
      caution: [up]
      free: [up]
    keys: {empathy: 1, spirituality: 1}

  precedent:
    kind: diplomacy_card
    name: Precedent
    flavor: There was a case about a swan.
    tray: ochre_tray
    count: 2
    bonuses:
      caution: [sway, bolt]
      empathy: [up]
    keys: {empathy: 2, caution: 1}

  take_it_down:
    kind: diplomacy_card
    name: Take It Down
    flavor: How are you spelling that?
    tray: ochre_tray
    count: 2
    bonuses:
      spirituality: [sway]
      free: [up, draw]
    keys: {empathy: 1, caution: 1}
    delayed:
      - raise_affinity: 1

  apologise:
    kind: diplomacy_card
    name: Apologise
    flavor: For the weather, if need be.
    tray: ochre_tray
    count: 2
    bonuses:
      empathy: [sway, bolt]
      magic: [up]
    keys: {empathy: 1, spirituality: 1, magic: 1}
    on_attack:
      - prevent_damage: 1

  put_it_another_way:
    kind: diplomacy_card
    name: Put It Another Way
    flavor: He has six.
    tray: ochre_tray
    count: 2
    bonuses:
      empathy: [up]
      caution: [bolt]
      free: [up]
    keys: {empathy: 1}
    multiplier: {free: 2}

  weep:
    kind: diplomacy_card
    name: Weep
    flavor: It is not a tactic.
    tray: ochre_tray
    bonuses:
      empathy: [sway, sway]
      spirituality: [up]
      free: [up]
    keys: {empathy: 2}
    on_play:
      - gain: {you.terror: 1}
