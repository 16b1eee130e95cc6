icons:
  rain: {like: drop}
  kite: {file: art/kite.svg}

layouts:
  sky:
    size: bridge
    font: serif
    fill: "#fbf6e9"
    color: "{{ suit }}"
    colors: {sun: "#b3560f", rain: "#1c6b5c", moon: "#1f3a73", star: "#7a2a6e"}
    frames:
      - {image: "{{ art }}", left: 12.5, right: 12.5, top: 9, bottom: 9, radius: 16}
      - {left: 11.5, right: 11.5, top: 8, bottom: 8, radius: 17, stroke: "{{ suit }}"}
      - left: 2.5
        top: 3
        <<: &index
          width: 8
          height: 24
          align: center
          gap: 1
          column:
            - {text: "{{ rank }}", font: sans, font_size: 24, bold: true}
            - {icon: "{{ suit }}", width: 6}
            - {icon: "{{ 'kite' if bonus > 0 else 'bolt' }}", if: bonus, width: 5}
      - {right: 2.5, bottom: 3, rotate: 180, <<: *index}
      - if: bonus
        left: 15
        right: 15
        bottom: 18
        height: auto
        padding: 1.5
        radius: 2
        fill: "#fbf6e9"
        align: center
        column:
          - {text: "{{ 'Kite' if bonus > 0 else 'Storm' }}", font_size: 13, bold: true}
          - {text: "{{ text }}", font_size: 8}

  back:
    size: bridge
    fill: ["#1f3a73", "#1c6b5c"]
    color: "#fbf6e9"
    align: center
    frames:
      - {left: 4, top: 4, right: 4, bottom: 4, radius: 3, stroke: "#fbf6e9"}
      - height: auto
        gap: 4
        column:
          - {icon: kite, width: 22}
          - {text: Fair Weather, font: serif, font_size: 18, italic: true}
          - {text: <sun> <rain> <moon> <star>, font_size: 12}
