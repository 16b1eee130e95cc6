icons:
  coin:
    color: "#b9820f"
  lantern:
    file: icons/lantern.svg
    color: "#d9573b"
  tea:
    like: leaf
    color: "#22796b"
  spice:
    like: flame
    color: "#b8481f"
  silk:
    file: icons/silk.svg
    color: "#7a4796"

layouts:
  # What all the fronts share. The others extend it, and change its frames by their ids.
  night:
    size: poker
    fill: ink
    color: ink
    colors:
      ink: "#241c38"
      paper: "#fbf0d6"
      brass: "#f0b440"
      dusk: "#3d4a8c"
      tea: "#22796b"
      spice: "#b8481f"
      silk: "#7a4796"
    frames:
      - id: scene
        left: 3
        top: 3
        right: 3
        height: 47
        group:
          - id: sky
            fill: [ink, dusk]
          - image: art/street.svg
          - id: art
            image: "{{ art }}"
            top: 6
            bottom: 1
            fit: contain

      - id: panel
        left: 3
        top: 50
        right: 3
        bottom: 3
        fill: paper
        padding: [6, 3.5, 2.5]
        gap: 1.6
        align: center
        valign: middle
        column:
          - id: above_text
            column: []
          - id: text
            text: "{{ text }}"
            font_size: 9.5
          - text: "{{ flavor }}"
            font: serif
            italic: true
            color: "#6b5a66"
          - id: lanterns
            gap: 0.8
            row:
              - repeat: lanterns
                frames:
                  - icon: lantern
                    width: 4.6

      - left: 3
        top: 3
        right: 3
        bottom: 3
        radius: 1
        stroke: brass
        stroke_width: 0.6

      - id: name
        text: "{{ name }}"
        top: 46.5
        width: 50
        height: 8
        points: [[0, 50], [6, 0], [94, 0], [100, 50], [94, 100], [6, 100]]
        padding: [0, 4]
        fill: dusk
        stroke: brass
        stroke_width: 0.4
        font: serif
        font_size: 13
        bold: true
        color: paper
        align: center
        valign: middle
        wrap: false

  ware:
    extends: night
    frames:
      # `stall` is tea, spice or silk, and there is a colour and an icon of each name.
      - id: sky
        fill: [ink, "{{ stall }}"]
      - id: name
        fill: "{{ stall }}"
      - text: "{{ price }}"
        shape: circle
        left: 4.5
        top: 5.5
        width: 11
        fill: [paper, brass]
        stroke: ink
        font_size: 18
        bold: true
        align: center
      - icon: "{{ stall }}"
        shape: circle
        right: 4.5
        top: 5.5
        width: 11
        padding: 2.3
        fill: paper
        stroke: ink

  guest:
    extends: night
    frames:
      - id: art
        top: 5
        bottom: 0
      - id: above_text
        text: "Wants {{ '<tea>' * tea }}{{ '<spice>' * spice }}{{ '<silk>' * silk }}"
        font_size: 14
        font: serif
        bold: true

  hour:
    extends: night
    frames:
      - id: sky
        fill: [ink, dusk, "#c9705a"]
      - id: name
        fill: ink
      - text: The hour turns
        rotate: 270
        left: 4.5
        top: 22
        width: 4
        height: 24
        font_size: 6.5
        letter_spacing: 0.8
        uppercase: true
        color: brass

  rules:
    extends: night
    frames:
      - id: scene
        height: 8
        group: []
      - id: name
        top: 5.5
      - id: panel
        top: 9.5
        align: left
      - id: text
        font_size: 10

  back:
    extends: night
    fill: [ink, dusk]
    frames:
      - id: scene
        height: 82.9
        image: art/back.svg
      - id: panel
        if: false
      - id: name
        text: Lantern Market
        top: 64
        fill: ink
      - text: "{{ kind_name if kind != 'card' }}"
        top: 74.5
        height: 5
        align: center
        uppercase: true
        letter_spacing: 2
        color: brass
