# Grave pays in health, breaks champions outright, and gets its own back from the discard pile.
cards:
  morwen_the_last:
    name: Morwen the Last
    kind: champion
    alignment: grave
    cost: 1
    offense: 6
    defense: 7
    abilities:
      - when: loyalty
        do:
          - revive: a_fallen_champion where cost == 0
      - when: ally
        do:
          - summon: shambler
    art: art/crown.svg
    flavor: She abdicated her pulse, and nothing else.

  barrow_wyrm:
    name: Barrow Wyrm
    kind: champion
    alignment: grave
    cost: 1
    offense: 8
    defense: 6
    keywords: [airborne]
    abilities:
      - when: tribute
        do:
          - lose_health: 2
      - when: this_hits
        do:
          - discard: 1
            by: opponent
    art: art/dragon.svg

  the_patient_reaper:
    name: The Patient Reaper
    kind: champion
    alignment: grave
    cost: 1
    offense: 4
    defense: 6
    abilities:
      - action: power
        cost: {expend: this, pay_health: 2}
        do:
          - break: an_enemy_champion
    art: art/scythe.svg
    flavor: He has never once been late.

  crypt_duchess:
    name: Crypt Duchess
    kind: champion
    alignment: grave
    cost: 1
    offense: 5
    defense: 6
    keywords: [airborne, righteous]
    abilities:
      - when: loyalty
        do:
          - damage: {amount: 3, to: a_target}
    art: art/bat.svg

  ossuary_giant:
    name: Ossuary Giant
    kind: champion
    alignment: grave
    cost: 1
    offense: 10
    defense: 7
    abilities:
      - when: this_breaks
        do:
          - summon: {token: shambler, count: 2}
    art: art/skull.svg
    flavor: Some assembly was required.

  veiled_poisoner:
    name: Veiled Poisoner
    kind: champion
    alignment: grave
    cost: 1
    offense: 4
    defense: 3
    keywords: [ambush]
    abilities:
      - when: tribute
        do:
          - break: an_enemy_champion
    art: art/flask.svg

  plague_bellringer:
    name: Plague Bellringer
    kind: champion
    alignment: grave
    cost: 1
    offense: 5
    defense: 6
    abilities:
      - when: tribute
        do:
          - damage: {amount: 2, to: enemy_champions}
      - when: another_breaks
        do:
          - gain_health: 1
    art: art/bell.svg

  debt_collector:
    name: Debt Collector
    kind: champion
    alignment: grave
    cost: 1
    offense: 7
    defense: 6
    keywords: [blitz]
    abilities:
      - when: this_hits
        do:
          - draw: 1
          - lose_health: 1
    art: art/scales.svg
    flavor: Your grandfather signed. You will do.

  sexton_of_the_deep_rows:
    name: Sexton of the Deep Rows
    kind: champion
    alignment: grave
    cost: 1
    offense: 5
    defense: 8
    abilities:
      - when: tribute
        do:
          - summon: shambler
      - when: your_turn_starts
        do:
          - summon: shambler
    art: art/tomb.svg

  empty_armor:
    name: Empty Armor
    kind: champion
    alignment: grave
    cost: 1
    offense: 8
    defense: 5
    keywords: [ambush, unbanishable]
    abilities:
      - action: power
        from: discard
        cost: {pay_health: 3, discard: 1}
        do:
          - recall: this
    art: art/helm.svg

  carrion_crow:
    name: Carrion Crow
    kind: champion
    alignment: grave
    cost: 0
    offense: 2
    defense: 1
    keywords: [airborne]
    abilities:
      - when: another_breaks
        do:
          - boost: {champion: this, offense: 1}
    art: art/bird.svg
    flavor: It follows the better general.

  gravediggers_hound:
    name: Gravedigger's Hound
    kind: champion
    alignment: grave
    cost: 0
    offense: 3
    defense: 2
    abilities:
      - when: ally
        from: discard
        do:
          - recall: this
    art: art/wolf.svg
    flavor: It always comes back, usually with a hand.

  candle_wraith:
    name: Candle Wraith
    kind: champion
    alignment: grave
    cost: 0
    offense: 4
    defense: 1
    keywords: [blitz]
    abilities:
      - when: this_breaks
        do:
          - damage: {amount: 1, to: a_target}
    art: art/flame.svg

  bone_picker:
    name: Bone Picker
    kind: champion
    alignment: grave
    cost: 0
    offense: 2
    defense: 3
    abilities:
      - when: tribute
        do:
          - banish: a_discarded_card
      - when: loyalty
        do:
          - summon: shambler
    art: art/skull.svg

  blood_scrivener:
    name: Blood Scrivener
    kind: champion
    alignment: grave
    cost: 0
    offense: 1
    defense: 3
    abilities:
      - action: power
        cost: {expend: this, pay_health: 3}
        do:
          - draw: 1
    art: art/scroll.svg

  belfry_bat:
    name: Belfry Bat
    kind: champion
    alignment: grave
    cost: 0
    offense: 2
    defense: 2
    keywords: [airborne, ambush]
    abilities:
      - when: this_hits
        do:
          - gain_health: 1
    art: art/bat.svg

  tomb_spider:
    name: Tomb Spider
    kind: champion
    alignment: grave
    cost: 0
    offense: 1
    defense: 2
    keywords: [ambush]
    abilities:
      - when: this_blocks
        do:
          - damage: {amount: 3, to: an_enemy_champion}
    art: art/spider.svg
