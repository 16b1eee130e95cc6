icons:
  gold:
    like: coin
    color: "#a87608"
  grave:
    like: skull
  thorn:
    like: leaf
  tide:
    like: drop

layouts:
  # Each alignment has two colours here, an icon above, and a skyline in `art`.
  alignment_colors:
    colors:
      sun: "#a86a0c"
      sun_glow: "#ffe9a6"
      grave: "#5a3478"
      grave_glow: "#dcc4e6"
      thorn: "#2f6b34"
      thorn_glow: "#dceba8"
      tide: "#1d5f94"
      tide_glow: "#bfe8ee"

  # What all the fronts share.
  playable:
    extends: alignment_colors
    size: poker
    fill: ink
    color: ink
    colors:
      ink: "#1b1622"
      paper: "#fbf4e2"
      brass: "#eebc4a"
    frames:
      - id: scene
        left: 3
        top: 12.5
        right: 3
        height: 35
        fill: ["{{ alignment }}", "{{ alignment }}_glow", "{{ alignment }}_glow"]
        group:
          - id: halo
            if: art
            shape: circle
            width: 32
            fill: "#ffffff66"
          - id: skyline
            image: "art/{{ alignment }}.svg"
            bottom: 0
            height: 14.3
            fit: stretch
          - id: art
            image: "{{ art }}"
            fit: auto
            top: 1.5
            bottom: 1.5
          - id: emblem
            if: not art
            emblem: "{{ name }}"
            color: "{{ alignment }}"
            top: 2
            bottom: 2

      - id: name
        text: "{{ name }}"
        markdown: false
        wrap: false
        left: 3
        top: 3
        right: 3
        height: 9.5
        padding: [0, 9, 0, 12]
        fill: "{{ alignment }}"
        color: white
        font: serif
        font_size: 12.5
        bold: true
        align: center
        valign: middle
      - id: cost
        text: "{{ cost }}"
        shape: circle
        left: 4.2
        top: 3.9
        width: 9.4
        fill: ["{{ 'paper' if cost else 'white' }}", "{{ 'brass' if cost else 'silver' }}"]
        stroke: ink
        stroke_width: 0.5
        font_size: 16
        bold: true
        align: center
      - id: alignment
        icon: "{{ alignment }}"
        right: 5
        top: 5
        width: 5.5
        color: white

      - id: panel
        left: 3
        top: 47.5
        right: 3
        bottom: 3
        fill: paper
        padding: [5.4, 3, 2]
        gap: 1.3
        align: center
        valign: middle
        column:
          - id: keywords
            column: []
          - id: text
            text: "{{ text | replace('\n', '\n\n') }}"
            font_size: 10
            min_font_size: 7
            line_height: 1.12
          - id: flavor
            text: "{{ flavor }}"
            font: serif
            font_size: 8.5
            italic: true
            line_height: 1.05
            color: "#64586a"
      - id: kind
        text: "{{ alignment }} {{ kind_name }}"
        top: 45.2
        width: 32
        height: 4.8
        points: [[0, 50], [6, 0], [94, 0], [100, 50], [94, 100], [6, 100]]
        fill: ink
        color: paper
        font_size: 7
        letter_spacing: 0.7
        uppercase: true
        bold: true
        align: center
        valign: middle

  event:
    extends: playable
    frames:
      # A dark sky and a pale label tell an event from a champion at a glance.
      - id: scene
        fill: [ink, "{{ alignment }}", "{{ alignment }}"]
      - id: halo
        fill: [white, "{{ alignment }}_glow"]
      - id: emblem
        color: "{{ alignment }}_glow"
      - id: kind
        fill: "{{ alignment }}_glow"
        stroke: ink
        color: ink

  champion:
    extends: playable
    frames:
      - id: keywords
        text: "{{ keywords | join(', ') | title }}"
        font_size: 10
        bold: true
        color: "{{ alignment }}"
      - id: offense
        text: "<sword>{{ offense }}"
        left: 3
        top: 42
        width: 13.5
        height: 9
        points: [[0, 0], [84, 0], [100, 50], [84, 100], [0, 100]]
        padding: [0, 1.6, 0, 0.6]
        fill: "#9c2b24"
        color: white
        font_size: 14
        bold: true
        wrap: false
        align: center
        valign: middle
      - id: defense
        text: "{{ defense }}<shield>"
        right: 3
        top: 42
        width: 13.5
        height: 9
        points: [[16, 0], [100, 0], [100, 100], [16, 100], [0, 50]]
        padding: [0, 0.6, 0, 1.6]
        fill: "#39465c"
        color: white
        font_size: 14
        bold: true
        wrap: false
        align: center
        valign: middle

  token:
    extends: champion
    frames:
      - id: cost
        if: false
      - id: name
        padding: [0, 9]
      - id: panel
        fill: "{{ alignment }}_glow"

  reference:
    size: poker
    fill: "#1b1622"
    frames:
      - text: "{{ name }}"
        top: 3
        height: 7
        color: "#eebc4a"
        font: serif
        font_size: 13
        bold: true
        align: center
        valign: middle
      - text: "{{ text }}"
        left: 3
        top: 10.5
        right: 3
        bottom: 3
        padding: 2.5
        fill: "#fbf4e2"
        font_size: 9.5
        line_height: 1.1

  back:
    size: poker
    fill: ["#3a2a4d", "#1b1622"]
    color: "#eebc4a"
    frames:
      - left: 4
        top: 4
        right: 4
        bottom: 4
        radius: 2
        stroke: "#eebc4a"
        stroke_width: 0.5
      - id: emblem
        emblem: Champions and events
        top: 14
        width: 42
        height: 42
      - id: title
        text: Champions & Events
        top: 59
        width: 52
        height: 9
        wrap: false
        font: serif
        font_size: 16
        bold: true
        align: center
      - id: alignments
        text: <sun> <grave> <thorn> <tide>
        top: 70
        height: 8
        font_size: 14
        align: center
