layouts:
  # The colours that every card shares. There is one for each encounter deck and each key.
  night:
    size: poker
    fill: ink
    color: ink
    colors:
      ink: "#1f1d21"
      paper: "#f4ecd9"
      tint: "#e4d7b8"
      faded: "#6f6555"
      gold: "#cfa752"
      green: "#3a5f3a"
      grey: "#565a60"
      purple: "#563a72"
      blue: "#2c5378"
      combat: "#722a24"
      diplomacy: "#24505e"
      item: "#6d4c28"
      skill: "#3a5a48"
      secret: "#46325e"
      event: "#35455f"
      quest: "#7d5a17"
      aggression: "#a5312a"
      courage: "#b9621a"
      practicality: "#6b5433"
      empathy: "#2f7346"
      caution: "#2b5f94"
      spirituality: "#1d7072"
      magic: "#6f3f9c"
      free: "#5d5850"
    frames: []

  # A sheet of vellum under a coloured heading.
  vellum:
    extends: night
    frames:
      - id: sheet
        left: 3
        top: 3
        right: 3
        bottom: 3
        radius: 2
        fill: paper
      - id: heading
        left: 3
        top: 3
        right: 3
        height: 13
        padding: [0.8, 2.5]
        radius: 2
        fill: event
        stroke: gold
        stroke_width: 0.4
        color: paper
        align: center
        column:
          - id: name
            text: "{{ name }}"
            markdown: false
            height: 7.4
            valign: middle
            font: serif
            font_size: 13.5
            bold: true
            wrap: false
          - id: caption
            text: "{{ kind_name }}"
            height: 3.4
            font_size: 6.5
            min_font_size: 5
            letter_spacing: 0.6
            uppercase: true
            wrap: false

  # Names the deck, and gives nothing else away.
  deck_back:
    extends: night
    frames:
      - id: sheet
        left: 3
        top: 3
        right: 3
        bottom: 3
        radius: 2
        fill: [event, ink]
        stroke: gold
        stroke_width: 0.4
      - id: rosette
        emblem: "{{ kind_name }}"
        top: 14
        width: 44
        height: 44
        color: gold
      - id: name
        text: "{{ kind_name }}"
        left: 6
        right: 6
        top: 65
        height: 12
        font: serif
        font_size: 15
        letter_spacing: 1
        uppercase: true
        color: paper
        align: center
        valign: middle
        wrap: false
