cards:
  the_long_night:
    name: The Long Night
    kind: event
    alignment: grave
    cost: 1
    effect:
      - break: champions
      - lose_health: 3
      - summon: shambler
    art: art/moon.svg
    flavor: Somebody will have to start the count again.

  open_the_barrows:
    name: Open the Barrows
    kind: event
    alignment: grave
    cost: 1
    effect:
      - summon: {token: shambler, count: 3}
      - recycle
    art: art/tomb.svg

  unfinished_business:
    name: Unfinished Business
    kind: event
    alignment: grave
    cost: 1
    effect:
      - revive: a_fallen_champion
      - grant: {keywords: [blitz], to: that}
    art: art/hand.svg
    flavor: Death is a poor excuse.

  drink_deep:
    name: Drink Deep
    kind: event
    alignment: grave
    cost: 1
    effect:
      - damage: {amount: 5, to: a_target}
      - gain_health: 5
    art: art/chalice.svg

  name_on_the_stone:
    name: Name on the Stone
    kind: event
    alignment: grave
    cost: 1
    effect:
      - break: an_enemy_champion
      - draw: 1
      - lose_health: 1
    art: art/tomb.svg
    flavor: The date was left blank until this morning.

  whispers_in_the_wall:
    name: Whispers in the Wall
    kind: event
    alignment: grave
    cost: 1
    effect:
      - discard: 2
        by: opponent
      - draw: 1
    art: art/eye.svg

  cull_the_weak:
    name: Cull the Weak
    kind: event
    alignment: grave
    cost: 0
    effect:
      - break: an_enemy_champion where defense <= 3
    art: art/scythe.svg

  red_bargain:
    name: Red Bargain
    kind: event
    alignment: grave
    cost: 0
    effect:
      - draw: 2
      - lose_health: 5
    art: art/hand.svg
    flavor: Read it afterwards, if you must.

  creeping_rot:
    name: Creeping Rot
    kind: event
    alignment: grave
    cost: 0
    effect:
      - damage: {amount: 1, to: enemy_champions}
    abilities:
      - when: ally
        from: discard
        do:
          - recall: this
    art: art/flask.svg

  dig_by_lamplight:
    name: Dig by Lamplight
    kind: event
    alignment: grave
    cost: 0
    effect:
      - recall: a_fallen_champion
      - lose_health: 1
    art: art/lantern.svg

  knife_in_the_dark:
    name: Knife in the Dark
    kind: event
    alignment: grave
    cost: 0
    effect:
      - choices:
          - do:
              - break: an_enemy_champion where wounds > 0
          - do:
              - damage: {amount: 2, to: a_target}
    art: art/sword.svg

  restless_earth:
    name: Restless Earth
    kind: event
    alignment: grave
    cost: 0
    effect:
      - summon: shambler
    abilities:
      - action: power
        from: discard
        cost: {pay_gold: 1}
        do:
          - recall: this
          - summon: shambler
    art: art/hand.svg

  salt_the_grave:
    name: Salt the Grave
    kind: event
    alignment: grave
    cost: 0
    effect:
      - banish: enemy_discards
      - damage: {amount: 2, to: opponent}
    art: art/moon.svg
    flavor: Nothing grows here, and nothing gets up.
