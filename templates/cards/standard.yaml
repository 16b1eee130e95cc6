# The layout of every card that names no other. `extends: standard` builds on it.
layouts:
  standard:
    size: poker
    font_size: 9
    min_font_size: 5
    frames:
      - id: band
        left: 3
        top: 9
        right: 3
        height: 5
        fill: "{{ this.color }}"

      - id: card
        left: 3
        top: 3
        right: 3
        bottom: 3
        column:
          - id: heading
            fill: "{{ this.color }}"
            color: white
            radius: 2
            height: 11
            padding: [1.2, 1.5, 1.2, 2.5]
            gap: 1.5
            row:
              - id: name
                text: "{{ name }}"
                markdown: false
                grow: 1
                bold: true
                font_size: "{{ 13 if name | length < 24 else 10.5 }}"
                min_font_size: 6
                line_height: 1.05
              - id: corner
                if: this.corner
                width: auto
                height: 8.6
                fill: white
                radius: 1.2
                padding: [0, 1.3]
                color: "{{ this.color }}"
                align: center
                column:
                  - width: 5.5
                  - text: "{{ this.corner.value }}"
                    bold: true
                    font_size: 13
                  - text: "{{ this.corner.name }}"
                    markdown: false
                    font_size: 5
                    uppercase: true

          - id: body
            grow: 1
            padding: [1.8, 2.4, 2.4]
            gap: 1.8
            column:
              - id: line
                text: "{{ this.line }}"
                markdown: false
                font_size: 7
                bold: true
                uppercase: true
                letter_spacing: 0.4
                color: "{{ this.color }}"

              - id: art
                image: "{{ art }}"
                if: art
                fit: auto
                grow: 3
                min_height: 14
                radius: 1.2

              - id: emblem
                if: not art
                emblem: "{{ name | trim or id }}"
                color: "{{ this.color }}"
                padding: [0, 8]
                grow: 2

              - id: tiles
                gap: 1
                wrap: true
                align: "{{ 'center' if this.tiles | length == 5 else 'justify' }}"
                row:
                  - repeat: this.tiles
                    as: field
                    frames:
                      - width: "{{ [100, 48.4, 31.3, 48.4, 31.3, 31.3][loop.length - 1] }}%"
                        fill: "{{ this.tint }}"
                        radius: 1.2
                        padding: [1, 0.6]
                        gap: 0.2
                        valign: top
                        align: center
                        column:
                          - text: "{{ field.value }}"
                            bold: true
                            font_size: 13
                            color: "{{ this.color }}"
                          - text: "{{ field.name }}"
                            markdown: false
                            font_size: 6.5
                            line_height: 1.05

              - id: facts
                gap: 0.6
                wrap: true
                font_size: "{{ 7 if this.facts | length > 10 else 8 }}"
                line_height: 1.05
                row:
                  - repeat: this.facts
                    as: field
                    frames:
                      - width: "{{ '49%' if loop.length > 10 else '100%' }}"
                        fill: "{{ this.tint }}"
                        radius: 0.8
                        padding: [0.6, 1.2]
                        gap: 1
                        align: justify
                        row:
                          - text: "{{ field.name }}"
                            markdown: false
                            align: left
                            color: "{{ this.color }}"
                          - text: "{{ field.value }}"
                            bold: true
                            align: right

              - id: notes
                repeat: this.notes
                as: field
                frames:
                  - gap: 0.4
                    column:
                      - text: "{{ field.name }}"
                        markdown: false
                        font_size: 6.5
                        bold: true
                        uppercase: true
                        letter_spacing: 0.3
                        color: "{{ this.color }}"
                      - text: "{{ field.value }}"
                        font_size: 8.5

              - id: text
                text: "{{ text }}"
                if: text
                grow: 1
                valign: middle
                align: "{{ 'center' if text | length < 120 and '\\n' not in text else 'left' }}"
                font_size: "{{ 10.5 if text | length < 120 else 9.5 }}"

              - id: flavor
                text: "{{ flavor }}"
                align: center
                font: serif
                italic: true
                color: "#4a4e57"
                line_height: 1.1

              - id: keys
                gap: 1
                row:
                  - repeat: this.keys
                    as: way
                    frames:
                      - text: "<{{ way.key }}> {{ way.value }}"
                        grow: 1
                        fill: "{{ this.color }}"
                        color: white
                        bold: true
                        align: center
                        radius: 1.2
                        padding: [1.2, 0.6]

      - id: border
        left: 3
        top: 3
        right: 3
        bottom: 3
        radius: 2
        stroke: "{{ this.color }}"
        stroke_width: 0.35

  # For virtual tables, where a card with no `back` still needs one. `name` is the pack's title.
  plain_back:
    fill: navy
    color: cream
    frames:
      - left: 18%
        top: 18%
        right: 18%
        bottom: 18%
        gap: 2
        align: center
        valign: middle
        column:
          - emblem: "{{ name }}"
            color: gold
          - text: "{{ name }}"
            markdown: false
            font: serif
            font_size: 16
            min_font_size: 1

  # For tiles that name no layout.
  square_tile: &tile
    size: [45, 45]
    font_size: 7
    min_font_size: 4
    frames:
      - id: edges
        if: not art
        edges: true
      - id: art
        image: "{{ art }}"
      - id: label
        if: this.fields or text
        width: 19
        height: auto
        fill: "#ffffffe0"
        radius: 2
        padding: 1
        align: center
        column:
          - repeat: this.fields
            as: field
            frames:
              - text: "{{ field.name }} **{{ field.value }}**"
          - text: "{{ text }}"
  hex_tile:
    <<: *tile
    size: [45, 51.96]
    cut: hex
