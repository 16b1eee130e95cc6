types:
  compass_point: one of north, east, south, west

kinds:
  army:
    layout: army
    back: slate_back
    fields:
      #: Its own edge of the table.
      home: compass_point
      #: The colour of its standees.
      livery: one of red, blue, green, ochre, purple, grey
      enemy: kept army
      strategy: kept order
      leader: kept player
      #: It counts only with three or more on its side.
      has_general: kept flag (start true)

  #: A few figures that line up together, and can be given one order.
  band:
    layout: band
    back: slate_back
    fields:
      army: army
      ground: kept text
      heading: kept number

  figure:
    layout: standee
    fields:
      band: band
      hit_points: number from 1 to 3 (default 1)
      base_size: number from 1 (default 25)
      health: kept number up to hit_points (start hit_points)
      reach: kept number (start short_reach)
      army: kept army
      order: kept order
      mark: kept figure
      runs: kept number
      bonus: kept number from -6 to 6
      is_released: kept flag
      has_acted: kept flag
  low:
    like: figure
    name: Low figure
  high:
    like: figure
    name: High figure
    fields:
      reach: kept number (start long_reach)

  order:
    layout: order
    back: slate_back
    fields:
      #: Whom the commander names as the order's mark.
      aim: one of nobody, foe, friend (default nobody)
      #: Whether a side may state it as its strategy.
      is_strategy: flag
      #: What a figure does with its deed, each round that it follows this order.
      conduct:
        type: steps
        takes:
          figure: figure
          mark: optional figure

  player:
    fields:
      army: kept army
      role: kept one of onlooker, commander, general, game_master (start onlooker)

zones:
  armies: {holds: army, in_play: true}
  order_book: {holds: order, name: Orders}
  ranks: {for_each: army, holds: figure, in_play: true}
  fallen: {for_each: army, holds: figure}
  fled: {for_each: army, holds: figure}
