format: 1
title: Mere and Marsh
description: A tile-laying game of lakes, woods and marshes, and where to pitch a tent.
extends: [common/points]

kinds:
  land:
    tile: square
    fields:
      herons: optional number
  tent: {layout: tent}

zones:
  pile: {holds: land, seen_by: nobody}
  valley: {holds: land}
  tents: {holds: tent, for_each: player}

scenarios:
  survey:
    title: Mere and Marsh
    players: 2-4
    do:
      - for each player in players: move first(spare_tents, 4) to player.tents
      - move every(land) to pile
      - lay headwater in valley
      - shuffle pile
      - pick_first_player
      - phase: turn
        until: not any(pile)
      - for each region in regions(valley):
          - region.leaders.points gains herons_in(region)
      - win highest(highest(players, points), count(tents))

terms:
  spare_tents: every(tent) where not owner
  herons_in(region): sum(region.tiles.herons)

effects:
  turn:
    override: true
    log: "{{ you }}'s turn."
    do:
      - lay top(pile) in valley as tile
      - if any(you.tents):
          - choose: site from regions(tile)
            optional: true
            ask: Where do you pitch a tent?
          - claim site with first(you.tents)
      - break_camp(regions(tile) where closed)
  break_camp(region):
    - region.leaders.points gains region.size + herons_in(region)
    - for each camper in region.occupants: move camper to camper.owner.tents
