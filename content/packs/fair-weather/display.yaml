displays:
  table:
    shows: [trumps, trick]
  player:
    shows: [points, tricks, hand]
    zones: {hand: names}
