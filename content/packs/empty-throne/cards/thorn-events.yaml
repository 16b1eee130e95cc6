cards:
  the_mountain_wakes:
    name: The Mountain Wakes
    kind: event
    alignment: thorn
    cost: 1
    effect:
      - damage: {amount: 8, to: champions where airborne not in keywords}
      - recycle
    art: art/mountain.svg

  twice_struck:
    name: Twice-Struck
    kind: event
    alignment: thorn
    cost: 1
    effect:
      - damage: {amount: 4, to: a_target}
      - damage: {amount: 3, to: a_target}
    art: art/bolt.svg
    flavor: So much for the proverb.

  loose_the_herd:
    name: Loose the Herd
    kind: event
    alignment: thorn
    cost: 1
    effect:
      - summon: {token: boar, count: 2}
      - grant: {keywords: [blitz], to: your_tokens}
    art: art/boar.svg

  crown_fire:
    name: Crown Fire
    kind: event
    alignment: thorn
    cost: 1
    effect:
      - damage: {amount: 4, to: enemy_champions}
      - damage: {amount: 2, to: opponent}
    art: art/flame.svg

  season_of_plenty:
    name: Season of Plenty
    kind: event
    alignment: thorn
    cost: 1
    effect:
      - draw: 2
      - boost: {champion: your_champions, offense: 2, defense: 2}
    art: art/leaf.svg
    flavor: Even the fence posts fruited.

  apex_hunt:
    name: Apex Hunt
    kind: event
    alignment: thorn
    cost: 1
    effect:
      - damage: {amount: 10, to: an_enemy_champion}
      - summon: boar
    art: art/claw.svg

  blood_up:
    name: Blood Up
    kind: event
    alignment: thorn
    cost: 0
    effect:
      - boost: {champion: a_friendly_champion, offense: 3, defense: 2}
      - grant: {keywords: [breakthrough], to: that}
    art: art/claw.svg

  hurled_boulder:
    name: Hurled Boulder
    kind: event
    alignment: thorn
    cost: 0
    effect:
      - damage: {amount: 4, to: an_enemy_champion}
    art: art/mountain.svg
    flavor: Diplomacy, as the hills understand it.

  ember_on_the_wind:
    name: Ember on the Wind
    kind: event
    alignment: thorn
    cost: 0
    effect:
      - damage: {amount: 2, to: a_target}
    abilities:
      - when: ally
        from: discard
        do:
          - recall: this
    art: art/flame.svg

  snaring_vines:
    name: Snaring Vines
    kind: event
    alignment: thorn
    cost: 0
    effect:
      - choices:
          - do:
              - damage:
                  amount: 6
                  to: an_enemy_champion where airborne in keywords
          - do:
              - draw: 1
    art: art/leaf.svg

  rustle_in_the_ferns:
    name: Rustle in the Ferns
    kind: event
    alignment: thorn
    cost: 0
    effect:
      - summon: boar
      - lose_health: 1
    art: art/boar.svg
    flavor: It was not the wind.

  heart_of_oak:
    name: Heart of Oak
    kind: event
    alignment: thorn
    cost: 0
    effect:
      - boost: {champion: a_friendly_champion, offense: 1, defense: 5}
      - recycle
    art: art/tree.svg

  spore_cloud:
    name: Spore Cloud
    kind: event
    alignment: thorn
    cost: 0
    effect:
      - damage: {amount: 2, to: champions}
      - gain_health: 2
    art: art/mushroom.svg
