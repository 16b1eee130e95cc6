layouts:
  character:
    extends: pictured
    size: tarot
    frames:
      - id: heading
        fill: &tray_color "{{ tray.color if tray else 'event' }}"
      - id: caption
        text: "{{ number }} · {{ epithet or kind_name }}"
      - id: rosette
        color: *tray_color
      - id: before
        column:
          # Each pair of attributes shares a row, as it shares a price.
          - repeat: "[['aggression', 'empathy'], ['courage', 'caution'], ['practicality', 'spirituality']]"
            as: pair
            frames:
              - height: 6.5
                gap: 1
                row:
                  - repeat: pair
                    as: attribute
                    frames:
                      - width: 28.4
                        padding: [0, 1.5]
                        radius: 1
                        fill: tint
                        row:
                          - text: "<{{ attribute }}> {{ attribute | capitalize }}"
                            grow: 1
                            align: left
                            valign: middle
                          - text: "{{ attributes[attribute] or 0 }}"
                            font_size: 12
                            bold: true
                            valign: middle
          - if: resources
            text: >-
              **Starts with**
              {%- for what, amount in resources | items if amount %} {{ amount }} <{{ what }}>{% endfor %}
      - id: text
        text: "{% if flaw %}**{{ flaw }}.** {% endif %}{{ text }}"
      - id: flavor
        if: false

  character_back:
    extends: pictured
    size: tarot
    frames:
      - id: heading
        fill: *tray_color
      - id: caption
        text: "{{ epithet or kind_name }}"
      - id: rosette
        color: *tray_color
      - id: action
        if: false
      - id: text
        text: "{% if letter %}<book> **When you join, read** {{ this.cites.letter }}.{% endif %}"
      - id: flavor
        font_size: 11
        color: ink

  # Three tracks, each with a ring round the value that it starts at.
  tray:
    extends: vellum
    size: tarot
    landscape: true
    frames:
      - id: heading
        fill: "{{ color }}"
      - id: tracks
        left: 6
        right: 6
        top: 18
        bottom: 6
        gap: 1
        column:
          - repeat: "[['energy', health, energy], ['health', health, health], ['terror', terror, 0]]"
            as: track
            frames:
              - text: >-
                  <{{ track[0] }}> **{{ track[0] | capitalize }}**
                  {% if track[0] == 'energy' %}never exceeds health{% endif %}
                  {% if track[0] == 'terror' %}above health is panic, and in the red is insanity{% endif %}
                font_size: 8
              - grow: 1
                gap: 0.8
                row:
                  - repeat: range(track[1] + 1) | list
                    as: level
                    frames:
                      - text: "{{ level }}"
                        grow: 1
                        radius: 1.2
                        fill: "{{ '#dd9d8e' if track[0] == 'terror' and level >= red_zone else 'tint' }}"
                        stroke: "{{ 'ink' if level == track[2] else 'gold' }}"
                        stroke_width: "{{ 0.7 if level == track[2] else 0.2 }}"
                        font_size: 12
                        bold: true
                        align: center
                        valign: middle
