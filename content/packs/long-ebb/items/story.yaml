# Only the journal gives these.
cards:
  boathook:
    kind: item
    name: Boathook
    flavor: Suitable for land.
    reserved: true
    keywords: [weapon]
    abilities:
      - when: combat_starts
        do:
          - add_markers: 1

  oilskin:
    kind: item
    name: Oilskin
    flavor: It stands up by itself, and has been mistaken for the harbourmaster.
    reserved: true
    keywords: [armor]
    abilities:
      - when: enemy_attacks
        limit: 1
        do:
          - prevent_damage: 2

  flask_of_rum:
    kind: item
    name: Flask of Rum
    flavor: Jory Mabb's, and for once he has not finished it.
    reserved: true
    action:
      name: Pass the flask
      do:
        - gain: {each_member.energy: 2}
        - lose: {each_member.terror: 1}
        - use_up

  hagstone:
    kind: item
    name: Hagstone
    flavor: On loan.
    reserved: true
    keywords: [relic]
    abilities:
      - when: your_activation
        limit: 1
        do:
          - gain_bolt

  storm_lantern:
    kind: item
    name: Storm Lantern
    flavor: It still smells of donkey.
    reserved: true
    keywords: [tool]
    abilities:
      - when: night_falls
        do:
          - lose: {you.terror: 1}

  speaking_trumpet:
    kind: item
    name: Speaking Trumpet
    flavor: It makes anything sound like an order.
    reserved: true
    keywords: [tool]
    abilities:
      - when: your_diplomacy_activation
        limit: 1
        do:
          - raise_affinity: 2

  cork_jacket:
    kind: item
    name: Cork Jacket
    flavor: Kept for best.
    reserved: true
    keywords: [armor]
    abilities:
      - when: enemy_attacks
        limit: 2
        do:
          - prevent_damage: 1

  mud_pattens:
    kind: item
    name: Mud Pattens
    flavor: Two boards, and a way of walking.
    reserved: true
    keywords: [tool]
    abilities:
      - when: you_travel
        limit: 1
        do:
          - gain: {you.energy: 1}

  wicks_bucket:
    kind: item
    name: Wick's Bucket
    flavor: Whatever you put in it, there is a little kindness at the bottom.
    reserved: true
    keywords: [relic]
    action:
      name: Wash your wounds
      cost: {energy: 1}
      once_a_day: true
      do:
        - gain: {each_member.health: 1}

  whalebone_knife:
    kind: item
    name: Whalebone Knife
    flavor: It never needs sharpening, and you never like to look at it.
    reserved: true
    keywords: [weapon]
    abilities:
      - when: combat_starts
        do:
          - add_markers: 3
          - gain: {you.terror: 1}
