layouts:
  # The colours and border that every card shares. There is a colour for each class and flag.
  parchment:
    size: poker
    fill: ink
    color: ink
    colors:
      ink: "#26211f"
      paper: "#f7efdc"
      tint: "#e9dcbd"
      gold: "#dcae4a"
      fighter: "#9c3530"
      rogue: "#2f6b47"
      wizard: "#434a94"
      beast: "#8a5a22"
      tactic: "#28596b"
      sun: "#b8701a"
      moon: "#434a94"
      star: "#7d3570"
      health: "#b5342c"
      ammo: "#2f7442"
      mana: "#2d62ad"
    frames:
      - id: sheet
        left: 3
        top: 3
        right: 3
        bottom: 3
        radius: 2
        fill: paper
      - id: name
        text: "{{ name }}"
        markdown: false
        left: 3
        top: 3
        right: 3
        height: 11
        padding: [0, 3]
        radius: 2
        fill: tactic
        stroke: gold
        stroke_width: 0.5
        font: serif
        font_size: 14
        bold: true
        color: paper
        align: center
        valign: middle
        wrap: false

  reference:
    extends: parchment
    frames:
      - text: "{{ text }}"
        left: 6
        top: 16
        right: 6
        bottom: 5
        font_size: 10.5

  tactic_back:
    extends: parchment
    frames:
      - id: sheet
        fill: [tactic, ink]
        stroke: gold
        stroke_width: 0.5
      - id: name
        text: "{{ kind_name if kind != 'card' else 'Reference' }}"
        top: 66
        left: 14
        right: 14
        height: 9
        fill: ink
      - id: rosette
        emblem: Tactics
        color: gold
        top: 14
        width: 46
        height: 46
