displays:
  table:
    shows: [stock]
  player:
    shows: [points, kept, hand]
    zones: {kept: names}
    studio:
      zones: {kept: lines}
  find:
    shows: []
