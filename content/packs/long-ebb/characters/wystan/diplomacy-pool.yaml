# The advancement pool: ten cards of the tray's, and fifteen of Wystan's own.
cards:
  parable:
    kind: diplomacy_card
    name: Parable
    flavor: It is about some sheep.
    tray: mussel_tray
    advanced: true
    count: 2
    bonuses:
      spirituality: [sway, bolt]
      free: [up]
    keys: {spirituality: 1, empathy: 1, caution: 1}

  hear_confession:
    kind: diplomacy_card
    name: Hear Confession
    flavor: He is not supposed to.
    tray: mussel_tray
    advanced: true
    count: 2
    bonuses:
      empathy: [sway]
      spirituality: [sway]
      free: [draw]
    keys: {spirituality: 1, empathy: 1}

  silence:
    kind: diplomacy_card
    name: Silence
    flavor: He kept it for eleven years.
    tray: mussel_tray
    advanced: true
    count: 2
    bonuses:
      spirituality: [bolt]
      free: [up, up]
    keys: {spirituality: 2, magic: 1}
    on_attack:
      - raise_affinity: 1

  sign_and_wonder:
    kind: diplomacy_card
    name: Sign and Wonder
    flavor: Only a small one.
    tray: mussel_tray
    advanced: true
    count: 2
    bonuses:
      magic: [up, up, up]
      spirituality: [bolt]
      free: [up]
    keys: {spirituality: 1, magic: 1}

  amen:
    kind: diplomacy_card
    name: Amen
    flavor: It means that he has finished.
    tray: mussel_tray
    advanced: true
    count: 2
    bonuses:
      spirituality: [sway, sway]
      free: [up]
    keys: {spirituality: 2, empathy: 1}

  your_father_says:
    kind: diplomacy_card
    name: Your Father Says
    flavor: They spoke on Monday.
    character: wystan
    count: 3
    bonuses:
      spirituality: [sway, bolt]
      empathy: [up]
      free: [up]
    keys: {spirituality: 1, empathy: 1}

  i_dont_know_either:
    kind: diplomacy_card
    name: I Don't Know Either
    flavor: It is a great relief to everybody.
    character: wystan
    count: 3
    bonuses:
      empathy: [sway, bolt]
      free: [up, up]
    keys: {spirituality: 1, caution: 1}

  names_on_the_stones:
    kind: diplomacy_card
    name: Names on the Stones
    flavor: He has them all by heart.
    character: wystan
    count: 3
    bonuses:
      spirituality: [sway, draw]
      free: [up, up]
    keys: {spirituality: 2, empathy: 1}

  absolution_of_a_kind:
    kind: diplomacy_card
    name: Absolution, of a Kind
    flavor: It would not stand up before the Abbot.
    character: wystan
    count: 2
    bonuses:
      spirituality: [sway, sway]
      empathy: [bolt]
      free: [up]
    keys: {spirituality: 1, magic: 1}
    on_play:
      - lose: {you.terror: 1}

  the_long_office:
    kind: diplomacy_card
    name: The Long Office
    flavor: There is a good deal more.
    character: wystan
    count: 2
    bonuses:
      spirituality: [bolt]
      free: [up]
    keys: {spirituality: 1, empathy: 1}
    stays_visible: true
    on_play:
      - gain_charges: you.spirituality
    abilities:
      - when: your_activation
        cost: {spend_charges: 1}
        do:
          - raise_affinity: 1

  where_he_had_it_last:
    kind: diplomacy_card
    name: Where He Had It Last
    flavor: Something is still warm there.
    character: wystan
    count: 2
    bonuses:
      spirituality: [sway]
      magic: [up, up, bolt]
      free: [up]
    keys: {spirituality: 2}
    multiplier: {spirituality: 2}
