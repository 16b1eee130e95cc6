icons:
  satellite: {file: icons/satellite.svg}

layouts:
  satellite:
    size: [20, 20]
    cut: round
    fill: "#232d5c"
    color: "#f3f5ff"
    frames:
      - icon: satellite
        top: 2.5
        width: 10
      - text: "Level {{ level }}"
        top: 13
        height: 4
        font_size: 7
        bold: true
        align: center

  super_weapon:
    extends: world
    frames:
      - id: globe
        fill: [danger, night]
      - id: power
        stroke: danger
        stroke_width: 0.8
      - id: sign
        icon: target
        shape: circle
        left: 3.5
        top: 3.5
        width: 9
        padding: 1.5
        fill: danger

  super_weapon_back:
    extends: space_back
    frames:
      - id: sign
        icon: target
        color: danger
