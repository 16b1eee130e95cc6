layouts:
  tent:
    size: [14, 14]
    cut: round
    fill: "{{ tags | first }}"
    frames:
      - {shape: triangle, width: 7, top: 2.6, fill: white}

displays:
  table:
    shows: [pile]
    zones: {pile: count}
  player:
    zones: {tents: count}
