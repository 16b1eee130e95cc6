displays:
  table:
    shows: [trumps, trick]
    studio:
      zones: {trick: text}
  player:
    shows: [points, tricks, hand]
    zones: {hand: names}
    studio:
      zones: {hand: text}
