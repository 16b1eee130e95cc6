layouts:
  find:
    font: serif
    fill: "#f8f2df"
    colors:
      bramble: "#55285f"
      hazelnut: "#84501f"
      chanterelle: "#b06a08"
      crab_apple: "#a8322a"
      feather: "#27659a"
      magpie: "#24484c"
    frames:
      - {left: 3, top: 3, right: 3, bottom: 3, radius: 3, stroke: "{{ id }}"}
      - left: 3
        top: 3
        right: 3
        height: 11
        radius: 3
        fill: "{{ id }}"
        text: "{{ name }}"
        color: white
        font_size: 17
        bold: true
        align: center
        valign: middle
      - {top: 16, width: 40, height: 40, shape: circle, fill: "#e9e4c3"}
      - {top: 16, width: 40, height: 40, image: "{{ art }}", fit: contain}
      - left: 6
        right: 6
        top: 57
        bottom: 11
        gap: 1.5
        align: center
        valign: middle
        column:
          - gap: 1.2
            row:
              - repeat: set_scores or awards
                frames:
                  - text: "{{ item }}"
                    width: 8.5
                    height: 8.5
                    shape: circle
                    fill: "{{ id }}"
                    color: white
                    font: sans
                    font_size: 13
                    bold: true
                    valign: middle
          - {text: "{{ text }}", font_size: 8.5}
      - text: "{{ flavor }}"
        left: 6
        right: 6
        bottom: 5
        height: 5
        italic: true
        font_size: 8
        color: "#6a6248"
        align: center

  back:
    fill: "#2f4a2b"
    frames:
      - {left: 4, top: 4, right: 4, bottom: 4, radius: 3, stroke: "#e9dfb8"}
      - {top: 16, width: 42, height: 42, image: art/leaf.svg}
      - {top: 62, text: Hedgerow, font: serif, font_size: 22, color: "#e9dfb8", align: center}
