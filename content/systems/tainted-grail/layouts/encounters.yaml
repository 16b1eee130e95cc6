layouts:
  # An encounter is as tall as the cards that are laid beside it, and wider.
  encounter:
    extends: keyed
    size: [88.9, 88.9]
    frames:
      - id: heading
        fill: &deck_color "{{ deck if deck in ['green', 'grey', 'purple', 'blue'] else 'combat' }}"
        padding: [0.8, 14]
      - id: caption
        text: >-
          {{ kind_name }}{% for trait in traits or [] %} · **{{ trait }}**{% endfor %}
          {%- if days %} · **dial {{ days }}**{% endif %}
      - id: difficulty
        text: "{{ '<skull>' * (difficulty | int) }}"
        right: 4.5
        top: 4.5
        width: 8
        height: 10
        font_size: 9
        line_height: 1
        color: gold
        align: center
        valign: middle
      - id: body
        left: 6
        right: 14.5
        top: 18.5
        bottom: 5.5
        gap: 1.4
        font_size: 8.5
        column:
          - id: picture
            if: art
            image: "{{ art }}"
            radius: 1.5
          - id: rosette
            if: not art
            emblem: "{{ name }}"
            color: *deck_color
          - id: flavor
            text: "{{ flavor }}"
            font: serif
            italic: true
            color: faded
            align: center
          - id: rules
            gap: 0.6
            column: []
          - id: text
            text: "{{ text }}"

  combat:
    extends: encounter
    frames:
      - id: value
        text: "{{ value }}"
        shape: shield
        left: 4.5
        top: 3.8
        width: 10.5
        height: 11.5
        padding: [0, 1, 1]
        fill: paper
        stroke: gold
        stroke_width: 0.5
        font: serif
        font_size: 17
        bold: true
        color: aggression
        align: center
        wrap: false
      - id: rules
        column:
          - repeat: attacks
            as: attack
            frames:
              - fill: tint
                radius: 1
                row:
                  - text: "<hit> {{ attack.key | replace('-', '–') }}"
                    width: 13
                    padding: [0.7, 1]
                    bold: true
                    valign: middle
                  - text: "{{ attack.value or 'Nothing happens.' }}"
                    grow: 1
                    padding: [0.7, 1]
          - if: opportunity
            text: "**Opportunity:** {{ opportunity }}"
            padding: [0.7, 0, 0]

  diplomacy:
    extends: encounter
    frames:
      - id: key_slots
        repeat: "['empathy', 'caution', 'spirituality', 'magic', 'free']"
      - id: body
        left: 14
      - id: affinity
        left: 4.5
        top: 18.5
        bottom: 5.5
        width: 8
        gap: 0.6
        column:
          - repeat: range(slots_above, -slots_below - 1, -1) | list
            as: slot
            frames:
              - text: "{{ '<star>' if loop.first else '<skull>' if loop.last else slot | signed if slot else 0 }}"
                grow: 1
                radius: 1.2
                fill: "{{ 'empathy' if loop.first else 'aggression' if loop.last else 'tint' if slot else 'gold' }}"
                color: "{{ 'paper' if loop.first or loop.last else 'ink' }}"
                align: center
                valign: middle
                wrap: false
      - id: rules
        column:
          - if: avoid
            text: >-
              **Avoid it**{% if avoid.needs %} if {{ avoid.needs }}{% endif %}{% if avoid.cost %} for
              {%- for what, amount in avoid.cost | items if amount %} {{ amount }} <{{ what }}>{% endfor %}{% endif %}.
          - if: approaches
            text: "**Choose an approach:** {{ approaches | listed('or') }}."
          - repeat: stages
            as: stage
            frames:
              - text: |-
                  **{{ stage.name }}**{% if stage.approach %} *({{ stage.approach }})*{% endif %}
                  {% if stage.sway %}<sway> gives{% for key, slots in stage.sway | items if slots %} {{ slots | signed }}<{{ key }}>{% endfor %} · {% endif %}*Response:* {{ stage.response or "None." }}
                padding: [0.7, 1]
                radius: 1
                fill: tint

  happening:
    extends: encounter
    frames:
      - id: keys
        if: false
      - id: body
        right: 6
        font_size: 9.5

  encounter_back:
    extends: deck_back
    size: [88.9, 88.9]
    frames:
      - id: sheet
        fill: [*deck_color, ink]
      - id: rosette
        emblem: "{{ deck or kind_name }}"
      - id: name
        text: "{{ deck ~ ' ' ~ (difficulty or '') if deck else name }}"
        markdown: false
