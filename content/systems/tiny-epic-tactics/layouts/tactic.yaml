layouts:
  tactic:
    extends: parchment
    frames:
      - id: picture
        left: 5
        top: 16
        right: 5
        height: 32
        group:
          - fill: [tactic, ink]
            radius: 1.2
          - if: art
            image: "{{ art }}"
            radius: 1.2
          - if: not art
            emblem: "{{ name }}"
            color: gold
            padding: 1
          - if: not art
            icon: "{{ symbol }}"
            shape: circle
            top: 7
            width: 18
            padding: 3.4
            fill: paper
            stroke: gold
            stroke_width: 0.6
      - id: body
        left: 6
        top: 50
        right: 6
        bottom: 5.5
        gap: 1.5
        align: center
        column:
          - id: text
            text: "{{ text }}"
            grow: 1
            valign: middle
            font_size: 11
          - id: flavor
            text: "{{ flavor }}"
            font: serif
            italic: true
            font_size: 8
            color: "#6a5c4c"

  control_flag:
    extends: parchment
    frames:
      - id: name
        fill: "{{ ground if ground in ['sun', 'moon', 'star'] else 'tactic' }}"
      - icon: "{{ ground if ground in ['sun', 'moon', 'star'] else 'flag' }}"
        points: [[0, 0], [100, 0], [100, 100], [50, 82], [0, 100]]
        top: 14.3
        width: 30
        height: 35
        padding: [4, 5, 10]
        fill: "{{ ground if ground in ['sun', 'moon', 'star'] else 'tactic' }}"
        color: paper
      - id: track
        left: 6
        right: 6
        top: 53
        height: 12
        gap: 1.2
        row:
          - repeat: track
            frames:
              - text: "{{ '<flag>' if loop.index == track else loop.index }}"
                grow: 1
                height: 12
                radius: 1.2
                fill: "{{ 'gold' if loop.index == track else 'tint' }}"
                bold: true
                font_size: 14
                align: center
                valign: middle
      - text: >-
          Start your turn with the most units in this area to advance the flag. The first step
          needs your unit on its trigger space. Whoever reaches <flag> takes it.
        left: 6
        right: 6
        top: 67
        bottom: 5
        font_size: 8
        align: center
        valign: middle
