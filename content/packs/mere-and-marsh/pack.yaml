format: 1
title: Mere and Marsh
description: A tile-laying game of lakes, woods and marshes, and where to pitch a tent.
extends: [common]

kinds:
  land:
    tile: square
    fields:
      herons: {type: number, optional: true}
  tent: {layout: tent}
  player:
    fields:
      points: {type: number, start: 0, logged: true}

zones:
  pile: {holds: land, seen_by: nobody}
  valley: {holds: land}
  tents: {holds: tent, for_each: player}

scenarios:
  survey:
    title: Mere and Marsh
    players: 2-4
    do:
      - for_each: player
        in: players
        do:
          - move: first(every(tent) where not owner, 4)
            to: player.tents
      - move: every(land)
        to: pile
      - lay: headwater
        in: valley
      - shuffle: pile
      - pick_first_player
      - phase: turn
        until: not any(pile)
      - for_each: region
        in: regions(valley)
        do:
          - gain: {region.leaders.points: sum(region.tiles.herons)}
      - win: highest(highest(players, points), count(tents))

effects:
  turn:
    override: true
    log: "{{ you }}'s turn."
    do:
      - lay: top(pile)
        in: valley
        as: tile
      - if: any(you.tents)
        then:
          - choose: site
            from: regions(tile)
            optional: true
            ask: Where do you pitch a tent?
          - claim: site
            with: first(you.tents)
      - break_camp: regions(tile) where closed

  break_camp:
    takes: {region: region}
    do:
      - gain: {region.leaders.points: region.size + sum(region.tiles.herons)}
      - for_each: camper
        in: region.occupants
        do:
          - move: camper
            to: camper.owner.tents
