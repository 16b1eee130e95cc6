encounters:
  rat:
    kind: combat
    deck: green
    difficulty: 1
    value: 2
    attacks:
      0+:
        - damage: 1
    opportunity:
      - damage: 2
    won:
      - gain: {each_member.experience: 1}
      - receive: {food: 2}
  boar:
    kind: combat
    deck: green
    difficulty: 2
    value: 20
    keys: {aggression: 2, courage: 2, magic: 1}
    multiplier: {aggression: 2}
    attacks:
      0-1:
        - damage: 1
      2+:
        - damage: 3
    opportunity:
      - damage: 2
  bear: {like: boar, difficulty: 3}
  hare: {like: boar, deck: grey, traits: [fast]}
  wight: {like: boar, deck: purple, traits: [dreadful, ambush, relentless]}
  leech:
    kind: combat
    value: 9
    attacks:
      0+:
        - remove_markers: 5
  heron:
    kind: guardian
    value: 1
    attacks:
      0+:
        - damage: 1

  shrine:
    kind: happening
    deck: blue
    difficulty: 1
    effect:
      - gain: {each_member.magic: 1}
  clerk:
    kind: diplomacy
    keys: {caution: 1}
    avoid:
      cost: {wealth: 1}
      needs: any_member(caution >= 1)
    slots_above: 2
    slots_below: 2
    stages:
      - name: Be seen
        sway: {caution: 2}
        response:
          - gain: {you.terror: 1}
      - name: Be heard
        sway: {caution: -1}
        response:
          - damage: 1
          - lower_affinity: 2
    won:
      - gain: {each_member.reputation: 1}
    lost:
      - lose: {each_member.food: 1}
  judge:
    kind: diplomacy
    approaches: [reason, threats]
    stages:
      - name: Argue
        approach: reason
        response:
          - gain: {you.terror: 1}
      - name: Loom
        approach: threats
        response:
          - damage: 1

cards:
  lunge:
    kind: combat_card
    bonuses:
      aggression: [hit]
      courage: [hit]
      magic: [hit]
      free: [hit]
  flurry:
    kind: combat_card
    count: 3
    bonuses:
      free: [bolt]
  feint:
    kind: combat_card
    bonuses:
      free: [draw]
  parry:
    kind: combat_card
    on_play:
      - gain: {you.reputation: 1}
    on_attack:
      - prevent_damage: 1
    delayed:
      - gain: {you.wealth: 1}
  snare:
    kind: combat_card
    stays_visible: true
    delay: 2
    delayed:
      - add_markers: 5
  thorns:
    kind: combat_card
    on_attack:
      - add_markers: 2
  hint:
    kind: diplomacy_card
    count: 2
    keys: {caution: 1}
    bonuses:
      caution: [sway]
  slight:
    kind: diplomacy_card
    bonuses:
      free: [down, down]
