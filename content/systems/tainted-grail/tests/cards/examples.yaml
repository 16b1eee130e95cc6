# The cards of the two worked examples.
encounters:
  footpad:
    kind: combat
    deck: grey
    difficulty: 4
    value: 5
    traits: [fast]
    keys: {aggression: 2}
    attacks:
      0-2:
        - damage: 2
        - remove_markers: 1
      3+:
        - damage: 3
    won:
      - draw_craftable
  stray_child:
    kind: diplomacy
    keys: {empathy: 1}
    stages:
      - name: Calm her
        sway: {empathy: 2}
        response:
          - lower_affinity: 1
          - gain: {you.terror: 1}
      - name: Learn her name
        sway: {caution: 1}
        response:
          - lose: {you.energy: 1}
          - remove_last_card
    won:
      - lose: {each_member.terror: 1}
      - gain: {each_member.reputation: 1, each_member.experience: 1}

cards:
  wild_swing:
    kind: combat_card
    bonuses:
      aggression: [hit]
      free: [hit]
    keys: {aggression: 1, magic: 1}
    on_attack:
      - damage: 1
    delayed:
      - draw: 1
  hunker:
    kind: combat_card
    bonuses:
      aggression: [draw]
      magic: [bolt]
    keys: {practicality: 1, magic: 1}
    multiplier: {free: 2}
    on_attack:
      - prevent_damage: 2
    delayed:
      - draw: 1
  hurl:
    kind: combat_card
    bonuses:
      practicality: [hit]
      magic: [draw]
      free: [hit]
    keys: {magic: 1}
  red_mist:
    kind: combat_card
    bonuses:
      magic: [bolt]
    on_play:
      - lose: {you.energy: 1}
      - add_markers: connected(aggression)

  candour:
    kind: diplomacy_card
    bonuses:
      empathy: [sway]
      free: [up]
    keys: {empathy: 1, magic: 1}
  white_lie:
    kind: diplomacy_card
    bonuses:
      empathy: [draw]
      magic: [up]
      free: [up]
    keys: {caution: 1}
  gallows_wit:
    kind: diplomacy_card
    stays_visible: true
    bonuses:
      caution: [draw]
    keys: {caution: 1}
    on_play:
      - if: affinity <= 0
        then:
          - lose: {you.reputation: 1}
      - gain_charges: you.practicality
    abilities:
      - when: your_activation
        cost: {spend_charges: 2}
        do:
          - gain_bolt
  sharp_eye:
    kind: diplomacy_card
    bonuses:
      caution: [sway]
    delayed:
      - raise_affinity: 1
  sweetener:
    kind: diplomacy_card
    keys: {caution: 1}
    multiplier: {free: 2}
    on_play:
      - may:
          - raise_affinity: 2
        cost: {you.wealth: 1}
  change_the_subject:
    kind: diplomacy_card
    bonuses:
      caution: [bolt]
      free: [up]
