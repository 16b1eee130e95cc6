layouts:
  # Home on the left, the empire's levels on the right, and the resources along the foot.
  mat:
    extends: space
    size: [138, 92]
    frames:
      - id: name
        left: 5
        right: 50
        align: left
        font_size: 16
      - id: home
        icon: galaxy
        color: diplomacy
        left: 4
        top: 15
        width: 46
      - id: home_note
        text: Ships at home give <energy>
        left: 4
        top: 62
        width: 46
        height: 6
        align: center
      - id: levels
        left: 53
        right: 5
        top: 14
        height: 43
        gap: 1
        font_size: 12
        align: center
        row:
          - width: 13
            gap: 1
            font_size: 8
            color: haze
            align: right
            column:
              - {text: Level, height: 11, valign: middle}
              - {text: Dice <die>, height: 9.5, valign: middle}
              - {text: Ships <move>, height: 9.5, valign: middle}
              - {text: Points <points>, height: 9.5, valign: middle}
          - repeat: dice
            frames:
              - grow: 1
                gap: 1
                radius: 1.5
                fill: dusk
                column:
                  - text: "{{ loop.index }}"
                    height: 11
                    radius: 1.5
                    fill: starlight
                    color: ink
                    bold: true
                    valign: middle
                  - {text: "{{ item }}", height: 9.5, valign: middle}
                  - {text: "{{ ships[loop.index - 1] }}", height: 9.5, valign: middle}
                  - {text: "{{ points[loop.index - 1] }}", height: 9.5, valign: middle, color: gold}
      - id: rule
        text: "<colony> **Upgrade:** pay the next level's number, all in <energy> or all in <culture>."
        left: 53
        right: 5
        top: 59
        height: 9
        align: center
        valign: middle
      - id: resources
        left: 5
        right: 5
        bottom: 5
        height: 15
        gap: 1.2
        font_size: 14
        align: center
        row:
          - {text: <energy> <culture>, width: 16, valign: middle, font_size: 17}
          - repeat: cap + 1
            frames:
              - text: "{{ loop.index - 1 }}"
                grow: 1
                radius: 2
                fill: dusk
                stroke: "{{ 'gold' if loop.last else 'haze' }}"
                stroke_width: 0.4
                bold: true
                valign: middle

  rogue:
    extends: mat
    frames:
      - id: home
        color: danger
        top: 13
        width: 34
      - id: home_note
        text: |
          Home gives <energy> and <culture>.
          **Full <energy>** after any turn: up a level, and back to 0.
          **Full <culture>** after its turn: 3 more dice, and back to 0.
        top: 48
        width: 35
        height: 22
        font_size: 7.5
      - id: rule
        text: "Difficulty {{ '<skull>' * difficulty }}"
        left: 90
        top: 4
        align: right
        font_size: 11
        color: danger
      - id: levels
        if: false
      - id: actions
        left: 41
        right: 5
        top: 14
        height: 56
        gap: 0.8
        column:
          - repeat: 6
            frames:
              - height: 8.6
                gap: 1.5
                radius: 1.5
                fill: "{{ 'danger' if loop.last else 'dusk' }}"
                row:
                  - text: "{{ loop.index }}"
                    width: 9
                    radius: 1.5
                    fill: starlight
                    color: ink
                    font_size: 12
                    bold: true
                    align: center
                    valign: middle
                  - if: not loop.last
                    text: "{{ dice[loop.index - 1] }} <die> {{ points[loop.index - 1] }} <points>"
                    color: gold
                    width: 15
                    valign: middle
                  # A row of `actions` may span levels, as 1-2 or 3+ does.
                  - text: >-
                      {% set level = loop.index %}
                      {%- if loop.last %}<skull> **You lose.**{% else %}<colony>
                      {% for span, action in actions | items %}
                      {%- set ends = span | string | replace('+', '-5') | split('-') %}
                      {%- if ends | first | int <= level <= ends | last | int %}{{ action }}{% endif %}
                      {%- endfor %}{% endif %}
                    grow: 1
                    font_size: 9
                    valign: middle

  mat_back:
    extends: space_back
    size: [138, 92]

  rogue_back:
    extends: mat_back
    frames:
      - id: sign
        color: danger
