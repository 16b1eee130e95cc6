cards:
  how_to_play:
    kind: aid
    name: How to Play
    wares: wares_on_show
    guests: guests_on_show
    coins: starting_coins
    rest: coins_for_rest

  river_tea:
    kind: ware
    name: River Tea
    count: 3
    stall: tea
    price: 1
    lanterns: 0
    art: art/cup.svg
    text: When you buy this, take 1 <coin> if you hold another <tea>.
    flavor: The second cup is always cheaper.
  moon_pot:
    kind: ware
    name: Moon Pot
    count: 2
    stall: tea
    price: 3
    lanterns: 1
    art: art/teapot.svg
    text: While you hold this, **resting** gives you 1 <coin> more.
    flavor: It has never once been empty.
  smoked_leaf:
    kind: ware
    name: Smoked Leaf
    stall: tea
    price: 4
    lanterns: 2
    art: art/caddy.svg
    text: Double <tea>
    flavor: Nine winters over a pine fire.

  dragon_peppers:
    kind: ware
    name: Dragon Peppers
    count: 3
    stall: spice
    price: 2
    lanterns: 0
    art: art/peppers.svg
    text: When you buy this, you may discard a ware from the market and lay out another.
  star_anise:
    kind: ware
    name: Star Anise
    count: 2
    stall: spice
    price: 3
    lanterns: 1
    art: art/anise.svg
    nudge:
      scene: {fill: [paper, glow, spice, ink]}
    text: Counts as <spice> or as <tea>.
    flavor: Swept up after a meteor shower.
  saffron:
    kind: ware
    name: Hill of Saffron
    stall: spice
    price: 5
    lanterns: 3
    art: art/saffron.svg
    text: Double <spice>
    flavor: Please do not sneeze.

  red_thread:
    kind: ware
    name: Red Thread
    count: 3
    stall: silk
    price: 2
    lanterns: 0
    art: art/spool.svg
    text: While you hold this, other <silk> costs you 1 <coin> less.
    flavor: Someone has the other end.
  gossips_fan:
    kind: ware
    name: Gossip's Fan
    stall: silk
    price: 3
    lanterns: 1
    art: art/fan.svg
    text: When you buy this, look at the next guest and the next hour.
  festival_robe:
    kind: ware
    name: Festival Robe
    stall: silk
    price: 5
    lanterns: 3
    art: art/robe.svg
    text: Wild
    flavor: It fits whoever is bold enough.

  fox:
    kind: guest
    name: The Fox Magistrate
    spice: 1
    silk: 2
    lanterns: 5
    art: art/fox.svg
    text: When you serve her, take 1 <coin> from each other player.
  owl:
    kind: guest
    name: The Sleepless Owl
    tea: 3
    lanterns: 4
    art: art/owl.svg
    text: When you serve him, take another turn.
  hare:
    kind: guest
    name: The Late Hare
    tea: 1
    silk: 1
    lanterns: 3
    art: art/hare.svg
    nudge:
      art: {flip: horizontal}
    flavor: Wrap it, wrap it, never mind the ribbon.
  toad:
    kind: guest
    name: Grandmother Toad
    tea: 1
    spice: 2
    lanterns: 4
    art: art/toad.svg
    text: When you serve her, take 3 <coin>.
  cat:
    kind: guest
    name: Nobody's Cat
    tea: 1
    spice: 1
    silk: 1
    lanterns: 4
    art: art/cat.svg
    text: When you serve it, keep one of the wares.

  moonrise:
    kind: hour
    name: Moonrise
    art: art/moon.svg
    text: Until the next hour, every ware costs 1 <coin> less.
    flavor: Even the hagglers look up.
  sudden_rain:
    kind: hour
    name: Sudden Rain
    art: art/rain.svg
    restock: wares_on_show
  fireworks:
    kind: hour
    name: Fireworks
    art: art/fireworks.svg
    nudge:
      scene: {fill: [aid, ink]}
    text: Whoever holds the fewest <lantern> takes 3 <coin>. Ties all take them.
  first_light:
    kind: hour
    name: First Light
    art: art/dawn.svg
    nudge:
      scene: {fill: [paper, glow, hour]}
    text: Everyone else takes one last turn. Then [**the market closes**]{hour}.
    flavor: By morning it is only a street.
