terrain:
  grass: {}
  water: {cost: 2}
maps:
  reach:
    shape: hex
    legend: {".": grass, "~": water}
    rows: |
      .~.
      .~.
    starts: [A1]
