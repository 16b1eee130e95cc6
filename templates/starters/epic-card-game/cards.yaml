# Say what a card does, and its rules text is written for you.
# Each player is dealt 30 of these, or half of them until you have 60.
cards:
  gate_guard:
    name: Gate Guard
    kind: champion
    count: 6
    alignment: sun       # sun, grave, thorn or tide
    cost: 0              # 0 is free, and 1 costs your gold for the turn
    offense: 2
    defense: 4
    keywords: [ambush]
    flavor: Nobody has ever known the password.

  goose_herder:
    name: Goose Herder
    kind: champion
    count: 6
    alignment: thorn
    cost: 1
    offense: 5
    defense: 6
    abilities:
      - when: tribute    # as it enters play
        do:
          - summon: {token: goose, count: 2}

  marsh_witch:
    name: Marsh Witch
    kind: champion
    count: 6
    alignment: grave
    cost: 1
    offense: 4
    defense: 7
    abilities:
      - action: power
        cost: {expend: this}
        do:
          - damage: {amount: 3, to: a_target}

  cloud_whale:
    name: Cloud Whale
    kind: champion
    count: 6
    alignment: tide
    cost: 1
    offense: 6
    defense: 6
    keywords: [airborne]
    abilities:
      - when: loyalty    # as it enters play, if you reveal two more tide cards
        do:
          - draw: 1

  falling_branch:
    name: Falling Branch
    kind: event
    count: 6
    alignment: thorn
    cost: 0
    effect:
      - damage: {amount: 3, to: an_enemy_champion}
      - recycle

  swept_away:
    name: Swept Away
    kind: event
    count: 6
    alignment: tide
    cost: 1
    effect:
      - banish: an_enemy_champion
      - draw: 1

  goose:
    name: Goose
    kind: token          # never dealt: other cards summon it
    count: 6
    alignment: thorn
    offense: 1
    defense: 1
    keywords: [airborne]
