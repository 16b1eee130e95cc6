types:
  compass_point: one of north, east, south, west

kinds:
  army:
    layout: army
    back: slate_back
    fields:
      home:
        type: compass_point
        description: Its own edge of the table.
      livery:
        type: one of red, blue, green, ochre, purple, grey
        description: The colour of its standees.
      enemy: {type: army, start: none}
      strategy: {type: order, start: none}
      leader: {type: player, start: none}
      has_general: {type: flag, start: true, description: It counts only with three or more on its side.}

  band:
    description: A few figures that line up together, and can be given one order.
    layout: band
    back: slate_back
    fields:
      army: army
      ground: {type: text, start: ""}
      heading: {type: number, start: 0}

  figure:
    layout: standee
    fields:
      band: band
      hit_points: {type: number, min: 1, max: 3, default: 1}
      base_size: {type: number, min: 1, default: 25}
      health: {type: number, start: hit_points, max: hit_points}
      reach: {type: number, start: short_reach}
      army: {type: army, start: none}
      order: {type: order, start: none}
      mark: {type: figure, start: none}
      runs: {type: number, start: 0}
      bonus: {type: number, start: 0, min: -6, max: 6}
      is_released: {type: flag, start: false}
      has_acted: {type: flag, start: false}
  low:
    like: figure
    name: Low figure
  high:
    like: figure
    name: High figure
    fields:
      reach: {type: number, start: long_reach}

  order:
    layout: order
    back: slate_back
    fields:
      aim:
        type: one of nobody, foe, friend
        default: nobody
        description: Whom the commander names as the order's mark.
      is_strategy:
        type: flag
        description: Whether a side may state it as its strategy.
      conduct:
        type: steps
        takes:
          figure: figure
          mark: optional figure
        description: What a figure does with its deed, each round that it follows this order.

  player:
    fields:
      army: {type: army, start: none}
      role:
        type: one of onlooker, commander, general, game_master
        start: onlooker

zones:
  armies: {holds: army, in_play: true}
  order_book: {holds: order, name: Orders}
  ranks: {for_each: army, holds: figure, in_play: true}
  fallen: {for_each: army, holds: figure}
  fled: {for_each: army, holds: figure}
