layouts:
  # Every card of the line is as tall as a poker card, and has five slots down its edge, 12 mm
  # apart. Laid side by side, each key then touches the bonus that it gives.
  keyed:
    extends: vellum
    frames:
      - id: keys
        right: 0
        top: 19.5
        width: 12.5
        height: 60
        column:
          - id: key_slots
            repeat: &combat_slots "['aggression', 'courage', 'practicality', 'magic', 'free']"
            as: key
            frames:
              - height: 12
                group:
                  - if: key == "free" or (keys and keys[key])
                    points: [[0, 50], [20, 0], [100, 0], [100, 100], [20, 100]]
                    top: 1
                    height: 10
                    left: 0
                    right: 0
                    fill: "{{ key }}"
                    group:
                      - icon: "{{ key }}"
                        shape: circle
                        left: 1.3
                        width: 6.2
                        padding: 0.9
                        fill: paper
                      - text: "{{ keys[key] if keys and key != 'free' else '' }}"
                        left: 7.4
                        width: 3
                        font_size: 11
                        bold: true
                        color: white
                        align: center
                        valign: middle
                        wrap: false
                      - if: multiplier and multiplier[key]
                        text: "×{{ multiplier[key] }}"
                        left: 0
                        top: -1.4
                        width: 5.6
                        height: 3.6
                        radius: 1.8
                        fill: gold
                        stroke: ink
                        stroke_width: 0.2
                        font_size: 8
                        bold: true
                        align: center
                        valign: middle
                        wrap: false

  combat_card:
    extends: keyed
    frames:
      - id: heading
        fill: "{{ tray.color if tray else 'combat' }}"
      - id: caption
        text: "Combat · {{ character or tray }}{{ ' · advanced' if advanced or character else '' }}"
      - id: bonuses
        left: 0
        top: 19.5
        width: 13
        height: 60
        column:
          - id: bonus_slots
            repeat: *combat_slots
            as: key
            frames:
              - height: 12
                group:
                  - if: bonuses and bonuses[key]
                    points: [[0, 0], [85, 0], [100, 50], [85, 100], [0, 100]]
                    top: 1
                    height: 10
                    left: 0
                    right: 0
                    fill: "{{ key }}"
                    group:
                      - text: "{% for bonus in bonuses[key] %}<{{ bonus }}> {% endfor %}"
                        left: 2
                        right: 2
                        top: 0.7
                        bottom: 0.7
                        radius: 1.4
                        fill: paper
                        font_size: "{{ 15 if bonuses[key] | length == 1 else 10.5 }}"
                        line_height: 1
                        align: center
                        valign: middle
      - id: body
        left: 14.5
        right: 14
        top: 19
        bottom: 5.5
        gap: 2
        align: center
        column:
          - if: art
            image: "{{ art }}"
            height: 28
            radius: 1.5
          - if: not art
            emblem: "{{ name }}"
            height: 28
            color: "{{ tray.color if tray else 'faded' }}"
          - text: "{{ '<time>' * delay if delayed }} {{ text }}"
            grow: 1
            valign: middle
          - text: "{{ flavor }}"
            font: serif
            font_size: 8
            italic: true
            color: faded

  diplomacy_card:
    extends: combat_card
    frames:
      - id: sheet
        radius: 6.5
      - id: heading
        fill: "{{ tray.color if tray else 'diplomacy' }}"
        radius: 6.5
      - id: caption
        text: "Diplomacy · {{ character or tray }}{{ ' · advanced' if advanced or character else '' }}"
      - id: key_slots
        repeat: &diplomacy_slots "['empathy', 'caution', 'spirituality', 'magic', 'free']"
      - id: bonus_slots
        repeat: *diplomacy_slots

  combat_card_back:
    extends: deck_back
    frames:
      - id: sheet
        fill: [combat, ink]
      - id: name
        text: Combat

  diplomacy_card_back:
    extends: deck_back
    frames:
      - id: sheet
        fill: [diplomacy, ink]
      - id: name
        text: Diplomacy
