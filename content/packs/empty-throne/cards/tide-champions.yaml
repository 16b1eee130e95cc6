# Tide draws cards, slips past defenses, and sends the enemy back to hand.
cards:
  nerissa_moon_drawn:
    name: Nerissa Moon-Drawn
    kind: champion
    alignment: tide
    cost: 1
    offense: 5
    defense: 7
    keywords: [untargetable]
    abilities:
      - when: tribute
        do:
          - draw: 1
      - when: you_play_an_event
        do:
          - damage: {amount: 1, to: a_target}
    art: art/moon.svg
    flavor: The sea keeps her hours.

  harbor_leviathan:
    name: Harbor Leviathan
    kind: champion
    alignment: tide
    cost: 1
    offense: 10
    defense: 10
    keywords: [untargetable]
    art: art/serpent.svg
    flavor: The harbor was built around it, quietly.

  squall_djinn:
    name: Squall Djinn
    kind: champion
    alignment: tide
    cost: 1
    offense: 5
    defense: 5
    keywords: [airborne, ambush]
    abilities:
      - when: tribute
        do:
          - return_to_hand: an_enemy_champion where cost == 0
      - when: loyalty
        do:
          - draw: 1
    art: art/whirl.svg

  wrecker_siren:
    name: Wrecker Siren
    kind: champion
    alignment: tide
    cost: 1
    offense: 5
    defense: 6
    abilities:
      - when: loyalty
        do:
          - take_control: an_enemy_champion where offense <= 6
      - when: ally
        do:
          - summon: mistling
    art: art/harp.svg

  drowned_archivist:
    name: Drowned Archivist
    kind: champion
    alignment: tide
    cost: 1
    offense: 5
    defense: 7
    abilities:
      - when: tribute
        do:
          - recall: a_spent_event
          - recycle
    art: art/book.svg
    flavor: The ink ran, but he remembers.

  reef_kraken:
    name: Reef Kraken
    kind: champion
    alignment: tide
    cost: 1
    offense: 8
    defense: 9
    abilities:
      - when: this_attacks
        do:
          - expend: an_enemy_champion
      - when: this_blocks
        do:
          - draw: 1
    art: art/tentacle.svg

  albatross_rider:
    name: Albatross Rider
    kind: champion
    alignment: tide
    cost: 1
    offense: 5
    defense: 5
    keywords: [airborne, blitz]
    abilities:
      - when: this_hits
        do:
          - draw: 1
    art: art/bird.svg

  keeper_of_the_light:
    name: Keeper of the Light
    kind: champion
    alignment: tide
    cost: 1
    offense: 4
    defense: 9
    abilities:
      - when: tribute
        do:
          - summon: mistling
      - when: your_turn_starts
        do:
          - draw: 1
    art: art/tower.svg

  undertow_elemental:
    name: Undertow Elemental
    kind: champion
    alignment: tide
    cost: 1
    offense: 6
    defense: 6
    keywords: [ambush]
    abilities:
      - when: tribute
        do:
          - return_to_hand: an_enemy_champion
    art: art/wave.svg

  ghost_ship_admiral:
    name: Ghost Ship Admiral
    kind: champion
    alignment: tide
    cost: 1
    offense: 7
    defense: 5
    keywords: [blitz, untargetable]
    abilities:
      - when: ally
        from: discard
        do:
          - recall: this
    art: art/ship.svg

  pearl_diver:
    name: Pearl Diver
    kind: champion
    alignment: tide
    cost: 0
    offense: 1
    defense: 2
    abilities:
      - when: tribute
        do:
          - draw: 1
    art: art/shell.svg

  fog_smuggler:
    name: Fog Smuggler
    kind: champion
    alignment: tide
    cost: 0
    offense: 2
    defense: 2
    keywords: [blitz, untargetable]
    abilities:
      - when: this_hits
        do:
          - recycle
    art: art/ship.svg
    flavor: Nothing to declare.

  tidepool_hermit:
    name: Tidepool Hermit
    kind: champion
    alignment: tide
    cost: 0
    offense: 1
    defense: 5
    abilities:
      - action: power
        cost: {break: this}
        do:
          - draw: 1
    art: art/shell.svg

  storm_petrel:
    name: Storm Petrel
    kind: champion
    alignment: tide
    cost: 0
    offense: 2
    defense: 2
    keywords: [airborne]
    abilities:
      - when: you_play_an_event
        do:
          - boost: {champion: this, offense: 1, defense: 1}
    art: art/wing.svg

  net_mender:
    name: Net Mender
    kind: champion
    alignment: tide
    cost: 0
    offense: 2
    defense: 3
    abilities:
      - action: power
        cost: {expend: this}
        do:
          - expend: an_enemy_champion
    art: art/anchor.svg

  glass_eel:
    name: Glass Eel
    kind: champion
    alignment: tide
    cost: 0
    offense: 3
    defense: 2
    keywords: [ambush, untargetable]
    art: art/fish.svg
    flavor: You are looking at three of them.

  apprentice_stargazer:
    name: Apprentice Stargazer
    kind: champion
    alignment: tide
    cost: 0
    offense: 2
    defense: 2
    abilities:
      - when: loyalty
        do:
          - summon: mistling
      - when: ally
        do:
          - recycle
    art: art/star.svg
