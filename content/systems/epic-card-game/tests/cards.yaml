# Cards that show one rule each. The squires make the set up to 120.
cards:
  squire:
    kind: champion
    count: 85
    alignment: sun
    offense: 1
    defense: 1
  giant:
    kind: champion
    alignment: sun
    cost: 1
    offense: 6
    defense: 6
  flier:
    kind: champion
    alignment: tide
    offense: 2
    defense: 2
    keywords: [airborne]
  lurker:
    kind: champion
    alignment: sun
    offense: 3
    defense: 3
    keywords: [ambush]
  raider:
    kind: champion
    alignment: sun
    offense: 3
    defense: 1
    keywords: [blitz]
    abilities:
      - action: power
        cost: {expend: this}
        do:
          - gain_health: 1
  rammer:
    kind: champion
    alignment: thorn
    offense: 7
    defense: 7
    keywords: [breakthrough]
  paladin:
    kind: champion
    alignment: sun
    offense: 3
    defense: 3
    keywords: [righteous]
    abilities:
      - when: this_breaks
        do:
          - damage: {amount: 2, to: opponent}
  rock:
    kind: champion
    alignment: sun
    offense: 1
    defense: 2
    keywords: [unbreakable]
  fixture:
    kind: champion
    alignment: sun
    offense: 1
    defense: 2
    keywords: [unbanishable]
  ghost:
    kind: champion
    alignment: sun
    offense: 1
    defense: 2
    keywords: [untargetable]
  herald:
    kind: champion
    alignment: sun
    offense: 1
    defense: 1
    abilities:
      - when: tribute
        do:
          - gain_health: 3
  zealot:
    kind: champion
    alignment: grave
    offense: 1
    defense: 1
    abilities:
      - when: loyalty
        do:
          - gain_health: 4
  healer:
    kind: champion
    alignment: sun
    offense: 1
    defense: 1
    abilities:
      - action: power
        cost: {expend: this}
        do:
          - gain_health: 2
  offering:
    kind: champion
    alignment: sun
    offense: 1
    defense: 1
    abilities:
      - action: power
        cost: {break: this}
        do:
          - gain_health: 5
  summoner:
    kind: champion
    alignment: grave
    cost: 1
    offense: 2
    defense: 2
    abilities:
      - when: ally
        do:
          - summon: wolf
  returner:
    kind: champion
    alignment: grave
    offense: 1
    defense: 1
    abilities:
      - when: ally
        from: discard
        do:
          - recall: this
  drummer:
    kind: champion
    alignment: sun
    offense: 1
    defense: 3
    abilities:
      - when: this_attacks
        do:
          - gain_health: 1
      - when: this_blocks
        do:
          - gain_health: 2
      - when: this_hits
        do:
          - gain_health: 4
      - when: your_turn_starts
        do:
          - gain_health: 8
  watcher:
    kind: champion
    alignment: sun
    offense: 1
    defense: 9
    abilities:
      - when: another_breaks
        do:
          - gain_health: 1
      - when: you_play_an_event
        do:
          - gain_health: 2
  captain:
    kind: champion
    alignment: sun
    offense: 1
    defense: 1
    abilities:
      - modify: your_other_champions
        gain: {defense: 2}
  wolf:
    kind: token
    alignment: thorn
    offense: 2
    defense: 2
  zombie:
    kind: token
    alignment: thorn
    offense: 2
    defense: 2
  human:
    kind: token
    alignment: thorn
    offense: 1
    defense: 1
  spark:
    kind: event
    alignment: thorn
    effect:
      - damage: {amount: 1, to: a_target}
  blast:
    kind: event
    alignment: thorn
    cost: 1
    effect:
      - damage: {amount: 8, to: a_target}
  storm:
    kind: event
    alignment: thorn
    effect:
      - damage: {amount: 4, to: champions}
  quake:
    kind: event
    alignment: thorn
    effect:
      - damage: {amount: 4, to: players}
  doom:
    kind: event
    alignment: grave
    cost: 1
    effect:
      - break: champions
  prayer:
    kind: event
    alignment: grave
    effect:
      - gain_health: 1
  rethink:
    kind: event
    alignment: sun
    effect:
      - draw: 1
      - discard: 1
  exile:
    kind: event
    alignment: sun
    effect:
      - banish: a_champion
  purge:
    kind: event
    alignment: sun
    effect:
      - banish: champions
  forget:
    kind: event
    alignment: sun
    effect:
      - banish: a_discarded_card
  salvage:
    kind: event
    alignment: sun
    effect:
      - recycle
  harden:
    kind: event
    alignment: sun
    effect:
      - grant: {keywords: [unbreakable], to: a_champion}
      - boost: {champion: that, offense: 2, defense: 1}
  dismiss:
    kind: event
    alignment: sun
    effect:
      - return_to_hand: a_champion
  howl:
    kind: event
    alignment: sun
    effect:
      - summon: {token: wolf, count: 2}
  charm:
    kind: event
    alignment: sun
    effect:
      - take_control: an_enemy_champion
  raise:
    kind: event
    alignment: sun
    effect:
      - revive: a_fallen_champion
  echo:
    kind: event
    alignment: sun
    effect:
      - gain_health: 1
    abilities:
      - action: power
        from: discard
        cost: {pay_gold: 1}
        do:
          - recall: this
