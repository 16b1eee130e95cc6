format: 1
title: The Survey
terrain:
  grass: {}
  water: {cost: 2}
  rock: {blocks: true}
maps:
  squares:
    shape: square
    space_size: 44.45
    legend: &legend {".": grass, "~": water, "#": rock}
    rows: |
      ...#.
      .~~._
      .....
    heights: |
      00130
      0001_
      00000
    walls:
      - between: [A1:A2, B1:B2]
    areas: {moor: "A1:C3", pool: [B2], road: "A3:E3"}
    starts: [A1, E3]
    portals:
      cave: {between: [A1, E1]}
      ferry: {between: [A1, hexes.A1]}
  hexes:
    shape: hex
    stagger: odd-columns
    space_size: 19.05
    legend: *legend
    rows: |
      ..#
      .~.
    heights: |
      020
      001
    walls:
      - between: [A1, A2]
    areas: {fen: "A1:B2", ford: [B2]}
    starts: [A2]
  coast:
    shape: places
    starts: [quay]
    places:
      quay: {name: The Quay, north: kiln, east: mill}
      kiln: {south: quay}
      ruin: {replaces: kiln, south: quay}
      mill: {west: quay}
    portals:
      tunnel: {between: [mill, field.well]}
  field:
    shape: table
    size: {width: 30.48, height: 22.225}
    obstacles:
      mug:
        circle: {x: 15.5575, y: 9.8425, radius: 3.4925}
      book:
        polygon: [{x: 20, y: 14}, {x: 28, y: 12.0625}, {x: 25, y: 20}]
    starts:
      west:
        rectangle: {x: 0, y: 5.3975, width: 6.35, height: 12}
    areas:
      well:
        circle: {x: 24, y: 4, radius: 2}
