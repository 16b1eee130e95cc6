layouts:
  # Fold at the middle, glue back to back, and bend the two ends out to make a 25 mm base.
  standee:
    size: [25, 101]
    fill: "{{ band.army.livery }}"
    color: chalk
    align: center
    colors:
      chalk: "#f7f3e6"
      shade: "#00000066"
      red: "#a8372f"
      blue: "#2d5c94"
      green: "#37703f"
      ochre: "#a06a14"
      purple: "#6b3f86"
      grey: "#5b6168"
    frames:
      - id: back
        top: 12.5
        height: 38
        rotate: 180
        fill: shade
        padding: [3, 2.5, 1.5]
        gap: 0.5
        column:
          - icon: "{{ 'high' if kind == 'high' else 'low' }}"
            width: 20
            color: "#f7f3e666"
          - text: "{{ name }}"
            markdown: false
            bold: true
            wrap: false
          - text: From behind
            font_size: 7
            uppercase: true
      - id: front
        top: 50.5
        height: 38
        fill: chalk
        color: "{{ band.army.livery }}"
        padding: [3, 2.5, 1.5]
        gap: 0.5
        column:
          - if: art
            image: "{{ art }}"
            height: 20
            fit: contain
          - if: not art
            icon: "{{ 'high' if kind == 'high' else 'low' }}"
            width: 20
          - text: "{{ name }}"
            markdown: false
            font_size: 10
            bold: true
            wrap: false
          - text: "{{ '<heart>' * hit_points }}"
      - id: band
        text: "{{ band }}"
        markdown: false
        left: 3
        right: 3
        top: 3
        height: 8.5
        rotate: 180
        font_size: 7
        valign: middle
      # It points the way that the figure faces.
      - id: notch
        points: [[0, 0], [100, 0], [50, 100]]
        top: 91
        width: 9
        height: 7
        fill: chalk
