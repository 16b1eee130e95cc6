# The advancement pool: ten cards of the tray's, and fifteen of Wystan's own.
cards:
  stand_vigil:
    kind: combat_card
    name: Stand Vigil
    flavor: All night, if need be.
    tray: mussel_tray
    advanced: true
    count: 2
    bonuses:
      courage: [hit, bolt]
      free: [hit]
    keys: {courage: 1, aggression: 1, magic: 1}
    on_attack:
      - prevent_damage: 1

  cold_iron:
    kind: combat_card
    name: Cold Iron
    flavor: Good for most things.
    tray: mussel_tray
    advanced: true
    count: 2
    bonuses:
      courage: [hit, hit]
      aggression: [hit]
      free: [hit]
    keys: {courage: 1, practicality: 1}

  candle_and_book:
    kind: combat_card
    name: Candle and Book
    flavor: The bell is out of order.
    tray: mussel_tray
    advanced: true
    count: 2
    bonuses:
      magic: [hit, hit, hit, bolt]
      courage: [hit]
      free: [hit]
    keys: {courage: 2, magic: 1}

  backfill:
    kind: combat_card
    name: Backfill
    flavor: A little at a time.
    tray: mussel_tray
    advanced: true
    count: 2
    bonuses:
      courage: [bolt]
      free: [hit, hit]
    keys: {courage: 1, aggression: 1}
    delayed:
      - add_markers: 2

  fear_not:
    kind: combat_card
    name: Fear Not
    flavor: An order, originally.
    tray: mussel_tray
    advanced: true
    count: 2
    bonuses:
      courage: [hit, bolt]
      free: [draw]
    keys: {courage: 1}
    multiplier: {free: 2}
    on_play:
      - lose: {you.terror: 1}

  six_feet:
    kind: combat_card
    name: Six Feet
    flavor: He can do it in a morning.
    character: wystan
    count: 3
    bonuses:
      courage: [hit, hit, hit]
      free: [hit]
    keys: {courage: 1, aggression: 1}

  friends_below:
    kind: combat_card
    name: Friends Below
    flavor: He has put in a word.
    character: wystan
    count: 3
    bonuses:
      courage: [hit, bolt]
      magic: [hit, hit]
      free: [hit]
    keys: {courage: 2, magic: 1}

  nothing_to_lose:
    kind: combat_card
    name: Nothing to Lose
    flavor: He has looked.
    character: wystan
    count: 3
    bonuses:
      courage: [hit, bolt]
      aggression: [hit]
      free: [hit, hit]
    keys: {courage: 2, practicality: 1}

  lie_down:
    kind: combat_card
    name: Lie Down
    flavor: They generally do, for him.
    character: wystan
    count: 2
    bonuses:
      courage: [hit, hit]
      free: [hit]
    keys: {courage: 1, magic: 1}
    on_attack:
      - prevent_damage: 3

  dust_to_dust:
    kind: combat_card
    name: Dust to Dust
    flavor: In instalments.
    character: wystan
    count: 2
    bonuses:
      courage: [bolt]
      free: [hit]
    keys: {courage: 1, magic: 1}
    on_play:
      - add_markers: connected(courage)

  in_case_anyone_is_listening:
    kind: combat_card
    name: In Case Anyone Is Listening
    flavor: He does not call it praying.
    character: wystan
    count: 2
    bonuses:
      courage: [hit, draw]
      magic: [hit, hit, hit]
      free: [bolt]
    keys: {courage: 2}
    multiplier: {courage: 2}
    on_play:
      - gain: {you.health: 1}
