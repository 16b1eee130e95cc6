# Thorn has the biggest champions, breaks through blockers, and deals damage from afar.
cards:
  old_mossback:
    name: Old Mossback
    kind: champion
    alignment: thorn
    cost: 1
    offense: 12
    defense: 11
    keywords: [breakthrough]
    art: art/tree.svg
    flavor: The maps show him as a hill, in three places.

  ysolt_of_the_briar:
    name: Ysolt of the Briar
    kind: champion
    alignment: thorn
    cost: 1
    offense: 6
    defense: 7
    abilities:
      - when: tribute
        do:
          - summon: boar
      - modify: your_other_champions
        gain: {keywords: [breakthrough]}
    art: art/antlers.svg

  cinder_drake:
    name: Cinder Drake
    kind: champion
    alignment: thorn
    cost: 1
    offense: 6
    defense: 5
    keywords: [airborne]
    abilities:
      - when: tribute
        do:
          - damage: {amount: 3, to: a_target}
    art: art/dragon.svg

  avalanche_aurochs:
    name: Avalanche Aurochs
    kind: champion
    alignment: thorn
    cost: 1
    offense: 9
    defense: 5
    keywords: [blitz, breakthrough]
    art: art/bull.svg
    flavor: It has one idea.

  canopy_stalker:
    name: Canopy Stalker
    kind: champion
    alignment: thorn
    cost: 1
    offense: 8
    defense: 7
    keywords: [ambush]
    abilities:
      - when: loyalty
        do:
          - damage: {amount: 4, to: an_enemy_champion}
    art: art/lion.svg

  sow_of_the_sounder:
    name: Sow of the Sounder
    kind: champion
    alignment: thorn
    cost: 1
    offense: 6
    defense: 6
    abilities:
      - when: tribute
        do:
          - summon: boar
      - when: ally
        do:
          - summon: boar
    art: art/boar.svg

  ironroot_elder:
    name: Ironroot Elder
    kind: champion
    alignment: thorn
    cost: 1
    offense: 7
    defense: 13
    keywords: [unbanishable]
    abilities:
      - when: tribute
        do:
          - draw: 1
    art: art/tree.svg

  thunderhead_stag:
    name: Thunderhead Stag
    kind: champion
    alignment: thorn
    cost: 1
    offense: 8
    defense: 8
    abilities:
      - when: this_attacks
        do:
          - damage: {amount: 2, to: enemy_champions}
    art: art/antlers.svg
    flavor: Count the seconds between the hoofbeats.

  wildfire_shaman:
    name: Wildfire Shaman
    kind: champion
    alignment: thorn
    cost: 1
    offense: 5
    defense: 7
    keywords: [blitz]
    abilities:
      - action: power
        cost: {expend: this}
        do:
          - damage: {amount: 3, to: a_target}
    art: art/flame.svg

  fen_hydra:
    name: Fen Hydra
    kind: champion
    alignment: thorn
    cost: 1
    offense: 9
    defense: 9
    keywords: [breakthrough]
    abilities:
      - when: this_breaks
        do:
          - summon: boar
          - recycle
    art: art/serpent.svg

  bramble_fox:
    name: Bramble Fox
    kind: champion
    alignment: thorn
    cost: 0
    offense: 3
    defense: 1
    keywords: [blitz]
    abilities:
      - when: loyalty
        do:
          - draw: 1
    art: art/wolf.svg
    flavor: Through the hedge and gone.

  spark_thrower:
    name: Spark Thrower
    kind: champion
    alignment: thorn
    cost: 0
    offense: 2
    defense: 2
    abilities:
      - when: ally
        do:
          - damage: {amount: 2, to: a_target}
    art: art/bolt.svg

  yearling_bull:
    name: Yearling Bull
    kind: champion
    alignment: thorn
    cost: 0
    offense: 4
    defense: 3
    keywords: [breakthrough]
    art: art/bull.svg
    flavor: Fences are a matter of opinion.

  nettle_adder:
    name: Nettle Adder
    kind: champion
    alignment: thorn
    cost: 0
    offense: 2
    defense: 1
    keywords: [ambush]
    abilities:
      - when: tribute
        do:
          - damage: {amount: 2, to: an_enemy_champion}
    art: art/serpent.svg

  puffball_sprite:
    name: Puffball Sprite
    kind: champion
    alignment: thorn
    cost: 0
    offense: 1
    defense: 2
    abilities:
      - when: this_breaks
        do:
          - damage: {amount: 2, to: enemy_champions}
    art: art/mushroom.svg

  pack_caller:
    name: Pack Caller
    kind: champion
    alignment: thorn
    cost: 0
    offense: 2
    defense: 3
    abilities:
      - when: this_attacks
        do:
          - boost: {champion: your_other_champions, offense: 1, defense: 1}
    art: art/horn.svg

  stubborn_sapling:
    name: Stubborn Sapling
    kind: champion
    alignment: thorn
    cost: 0
    offense: 1
    defense: 4
    abilities:
      - action: power
        from: discard
        cost: {pay_gold: 1}
        do:
          - revive: this
          - summon: boar
    art: art/leaf.svg
