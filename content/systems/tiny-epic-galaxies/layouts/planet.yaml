layouts:
  # The orbit's steps stand 45 degrees apart, clockwise, evenly about the top of the ring.
  world:
    extends: space
    frames:
      - id: name
        left: 14
        right: 14
        top: 3.5
        font_size: 11
        letter_spacing: 0.4
      - id: points
        text: "{{ points }}"
        shape: star
        right: 3
        top: 2.8
        width: 11
        height: 10.5
        padding: [1.2, 0, 0]
        fill: gold
        color: ink
        font_size: 11
        bold: true
        align: center
        valign: middle
      - id: ring
        shape: circle
        top: 18.5
        width: 44
        height: 44
        stroke: "{{ symbol }}"
        stroke_width: 0.6
      - id: globe
        if: not art
        emblem: "{{ name }}"
        shape: circle
        top: 26.5
        width: 28
        height: 28
        fill: ["{{ symbol }}", dusk]
      - id: art
        image: "{{ art }}"
        fit: contain
        top: 20.5
        width: 40
        height: 40
      - id: orbit
        group:
          - repeat: track + 1
            frames:
              - text: "{{ '<move>' if loop.first else '<flag>' if loop.last else loop.index - 1 }}"
                shape: circle
                left: >-
                  {{ [11.4, 6.7, 5, 6.7, 11.4, 18.6, 27, 35.4, 42.6, 47.3, 49, 47.3,
                  42.6][4 - track + 2 * loop.index] }}
                top: >-
                  {{ [51.4, 44.2, 35.8, 27.4, 20.2, 15.5, 13.8, 15.5, 20.2, 27.4, 35.8, 44.2,
                  51.4][4 - track + 2 * loop.index] }}
                width: 9.5
                height: 9.5
                fill: "{{ symbol if loop.last else 'dusk' }}"
                stroke: "{{ 'starlight' if loop.last else symbol }}"
                stroke_width: 0.6
                font_size: 13
                bold: true
                align: center
                valign: middle
      - id: symbol
        text: "<{{ symbol }}> {{ symbol }}"
        top: 58
        width: 21
        height: 6
        radius: 3
        fill: night
        stroke: "{{ symbol }}"
        stroke_width: 0.5
        bold: true
        align: center
        valign: middle
      - id: power
        text: "{{ text }}"
        left: 3.5
        right: 3.5
        top: 66
        bottom: 3.5
        padding: [1, 2]
        radius: 2
        fill: starlight
        color: ink
        font_size: 10
        align: center
        valign: middle

  planet:
    extends: world
    frames:
      - id: resource
        icon: "{{ resource }}"
        shape: circle
        left: 3.5
        top: 3.5
        width: 9
        padding: 1.5
        fill: starlight
