# The advancement pool: ten cards of the tray's, and fifteen of Tobit's own.
cards:
  fair_copy:
    kind: diplomacy_card
    name: Fair Copy
    flavor: It looks true already.
    tray: ochre_tray
    advanced: true
    count: 2
    bonuses:
      empathy: [sway, bolt]
      free: [up]
    keys: {empathy: 1, caution: 1, spirituality: 1}

  small_print:
    kind: diplomacy_card
    name: Small Print
    flavor: He reads it for pleasure.
    tray: ochre_tray
    advanced: true
    count: 2
    bonuses:
      caution: [sway, sway]
      empathy: [bolt]
      free: [up]
    keys: {empathy: 1, caution: 1}

  enclosures:
    kind: diplomacy_card
    name: Enclosures
    flavor: Four, and a map.
    tray: ochre_tray
    advanced: true
    count: 2
    bonuses:
      empathy: [bolt, draw]
      free: [up, up]
    keys: {empathy: 2, magic: 1}

  without_prejudice:
    kind: diplomacy_card
    name: Without Prejudice
    flavor: Nobody need have said anything.
    tray: ochre_tray
    advanced: true
    count: 2
    bonuses:
      empathy: [sway]
      spirituality: [bolt]
      free: [up]
    keys: {empathy: 1, spirituality: 1}
    on_attack:
      - raise_affinity: 1

  your_obedient_servant:
    kind: diplomacy_card
    name: Your Obedient Servant
    flavor: With a flourish.
    tray: ochre_tray
    advanced: true
    count: 2
    bonuses:
      empathy: [sway, sway]
      free: [up]
    keys: {empathy: 2, caution: 1}

  the_eleventh_petition:
    kind: diplomacy_card
    name: The Eleventh Petition
    flavor: Oh, very well.
    character: tobit
    count: 3
    bonuses:
      empathy: [sway, bolt]
      caution: [up]
      free: [up, up]
    keys: {empathy: 1, caution: 1}

  he_means_it:
    kind: diplomacy_card
    name: He Means It
    flavor: That is what is so awful.
    character: tobit
    count: 3
    bonuses:
      empathy: [sway, sway]
      spirituality: [bolt]
      free: [up]
    keys: {empathy: 2, spirituality: 1}

  i_can_wait:
    kind: diplomacy_card
    name: I Can Wait
    flavor: He has brought a cushion.
    character: tobit
    count: 3
    bonuses:
      empathy: [bolt]
      caution: [sway]
      free: [up, draw]
    keys: {empathy: 1, caution: 1}
    delayed:
      - raise_affinity: 2

  the_right_desk:
    kind: diplomacy_card
    name: The Right Desk
    flavor: There always is one.
    character: tobit
    count: 2
    bonuses:
      empathy: [sway, draw]
      free: [bolt]
    keys: {empathy: 1}
    multiplier: {empathy: 2}

  correspondence:
    kind: diplomacy_card
    name: Correspondence
    flavor: It has been going on for some time.
    character: tobit
    count: 2
    bonuses:
      empathy: [bolt]
      free: [up]
    keys: {empathy: 1, caution: 1}
    stays_visible: true
    on_play:
      - gain_charges: you.empathy
    abilities:
      - when: your_activation
        cost: {spend_charges: 1}
        do:
          - gain_bolt
          - draw: 1

  on_behalf_of_the_parish:
    kind: diplomacy_card
    name: On Behalf of the Parish
    flavor: All of it, even the bad ones.
    character: tobit
    count: 2
    bonuses:
      empathy: [sway]
      spirituality: [sway]
      free: [up, up]
    keys: {empathy: 2, magic: 1}
    on_play:
      - lose: {you.terror: 1}
