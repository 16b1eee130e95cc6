terrain:
  lake: {color: "#8fc3ea"}
  wood: {color: "#6aa874"}
  marsh: {color: "#e2d79a"}

# Edges go clockwise from the top. Those of one terrain join, unless it `ends` on the tile.
cards:
  headwater: {kind: land, edges: [lake, wood, marsh, wood], ends: [wood]}
  inlet: {kind: land, count: 3, edges: [lake, marsh, marsh, marsh]}
  tarn: {kind: land, count: 3, edges: [lake, wood, wood, wood]}
  copse: {kind: land, count: 3, edges: [wood, marsh, marsh, marsh]}
  headland: {kind: land, count: 2, edges: [wood, lake, lake, lake], herons: 1}
  mire: {kind: land, count: 2, edges: [marsh, wood, wood, wood], herons: 1}
  spit: {kind: land, count: 2, edges: [marsh, lake, lake, lake], herons: 1}
  reed_bed: {kind: land, count: 3, edges: [lake, lake, marsh, marsh]}
  alder_bank: {kind: land, count: 3, edges: [lake, lake, wood, wood]}
  fen_edge: {kind: land, count: 3, edges: [wood, wood, marsh, marsh]}
  narrows: {kind: land, count: 2, edges: [lake, wood, lake, marsh], herons: 2}
  causeway: {kind: land, count: 2, edges: [marsh, lake, marsh, lake], ends: [lake]}
  ride: {kind: land, count: 2, edges: [wood, marsh, wood, marsh], ends: [marsh]}
  landing: {kind: land, count: 3, edges: [lake, wood, marsh, marsh], ends: [marsh]}
  heronry: {kind: land, count: 3, edges: [lake, marsh, wood, wood], ends: [wood], herons: 2}

  blue_tent: {kind: tent, count: 4, tags: [blue]}
  red_tent: {kind: tent, count: 4, tags: [red]}
  green_tent: {kind: tent, count: 4, tags: [green]}
  purple_tent: {kind: tent, count: 4, tags: [purple]}
