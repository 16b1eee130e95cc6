displays:
  table:
    shows: [stock]
  player:
    shows: [points, kept, hand]
    zones: {kept: names}
  find:
    shows: []
