# The item deck.
cards:
  belaying_pin:
    kind: item
    name: Belaying Pin
    flavor: Has settled more questions of navigation than the compass.
    keywords: [weapon]
    craftable: true
    abilities:
      - when: your_combat_activation
        limit: 1
        do:
          - add_markers: 2

  eel_spear:
    kind: item
    name: Eel Spear
    flavor: Five prongs, in case of argument.
    keywords: [weapon]
    craftable: true
    abilities:
      - when: your_combat_activation
        cost:
          pay: {energy: 1}
        limit: 2
        do:
          - add_markers: 2

  hatch_cover:
    kind: item
    name: Hatch Cover
    flavor: THIS SIDE UP, it says, and it has been.
    keywords: [shield]
    craftable: true
    abilities:
      - when: enemy_attacks
        limit: 1
        do:
          - prevent_damage: 1

  sailcloth_coat:
    kind: item
    name: Sailcloth Coat
    flavor: In a following wind you arrive early.
    keywords: [armor]
    craftable: true
    abilities:
      - when: combat_starts
        do:
          - draw: 1

  tar_and_oakum:
    kind: item
    name: Tar and Oakum
    flavor: Good for any leak.
    count: 2
    craftable: true
    action:
      name: Caulk a wound
      do:
        - gain: {you.health: 3}
        - use_up

  sunday_hat:
    kind: item
    name: Sunday Hat
    flavor: Nobody can be rude to it.
    keywords: [armor]
    abilities:
      - when: diplomacy_starts
        do:
          - raise_affinity: 1

  the_ships_cat:
    kind: item
    name: The Ship's Cat
    flavor: She left before it struck, and has been insufferable since.
    keywords: [companion]
    abilities:
      - when: you_win_a_combat
        do:
          - lose: {you.terror: 1}
      - when: diplomacy_starts
        do:
          - draw: 1

  a_lost_dog:
    kind: item
    name: A Lost Dog
    flavor: He was throwing himself into the sea after a stick, and is still owed the splash.
    keywords: [companion]
    abilities:
      - when: combat_starts
        do:
          - add_markers: 1

  witch_ball:
    kind: item
    name: Witch Ball
    flavor: Green glass, with a small bad-tempered wind inside.
    keywords: [relic]
    abilities:
      - when: you_win_a_diplomacy
        do:
          - gain: {you.magic: 1}

  caul_in_a_tin:
    kind: item
    name: Caul in a Tin
    flavor: Sure proof against drowning. One careful owner, drowned.
    keywords: [relic]
    action:
      name: Open the tin
      do:
        - lose: {you.terror: 3}
        - use_up

  red_herrings:
    kind: item
    name: Red Herrings
    flavor: They lead nowhere, but they are filling.
    count: 2
    action:
      name: Share out the herrings
      do:
        - receive: {food: 3}
        - use_up

  bottled_message:
    kind: item
    name: Bottled Message
    flavor: It says, "Ignore previous bottle."
    action:
      name: Break the bottle
      do:
        - receive: {magic: 2}
        - use_up
