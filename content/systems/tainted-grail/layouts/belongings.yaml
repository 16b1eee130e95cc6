layouts:
  # A picture, or else a rosette, above the card's rules.
  pictured:
    extends: vellum
    frames:
      - id: body
        left: 6
        right: 6
        top: 18.5
        bottom: 6
        gap: 1.8
        align: center
        column:
          - id: picture
            if: art
            image: "{{ art }}"
            radius: 1.5
          - id: rosette
            if: not art
            emblem: "{{ name }}"
            color: event
          - id: before
            gap: 1
            column: []
          - id: action
            if: action
            text: >-
              **{{ action.name }}**{% if action.cost %}, for{% endif %}
              {%- for what, amount in action.cost | items if amount %} {{ amount }} <{{ what }}>{% endfor %}
              {%- if action.once_a_day %}, once a day{% endif %}
              {%- if action.needs %}, if {{ action.needs }}{% endif %}:
              {{ action.do }}
            padding: [1, 1.5]
            radius: 1
            fill: tint
          - id: text
            text: "{{ text }}"
          - id: flavor
            text: "{{ flavor }}"
            font: serif
            italic: true
            color: faded

  item:
    extends: pictured
    frames:
      - id: heading
        fill: item
      - id: caption
        text: >-
          {{ kind_name }}
          {%- for keyword in keywords or [] %} · **{{ keyword }}**{% endfor %}
          {%- if craftable %} · craftable{% endif %}
          {%- if reserved %} · set aside{% endif %}
          {%- if days %} · **dial {{ days }}**{% endif %}
      - id: rosette
        color: item

  skill:
    extends: pictured
    frames:
      - id: heading
        fill: "{{ attribute }}"
      - id: caption
        text: "{{ kind_name }} · **{{ attribute }}**"
      - id: rosette
        color: "{{ attribute }}"
      - id: before
        column:
          - text: "**+1** <{{ attribute }}>{% if other_side %} · rules out *{{ other_side }}*{% endif %}"

  secret:
    extends: pictured
    frames:
      - id: heading
        fill: secret
      - id: caption
        text: >-
          {{ kind_name }} **{{ number }}**
          {%- for keyword in keywords or [] %} · **{{ keyword }}**{% endfor %}
          {%- if personal %} · personal{% endif %}
          {%- if days %} · **dial {{ days }}**{% endif %}
      - id: rosette
        color: secret

  item_back:
    extends: deck_back
    frames:
      - id: sheet
        fill: [item, ink]

  skill_back:
    extends: deck_back
    frames:
      - id: sheet
        fill: ["{{ attribute }}", ink]

  secret_back:
    extends: deck_back
    frames:
      - id: sheet
        fill: [secret, ink]
      - id: name
        text: "{{ kind_name }} {{ number }}"
      - text: "{{ name }}"
        markdown: false
        left: 6
        right: 6
        top: 76
        height: 6
        font: serif
        font_size: 11
        italic: true
        color: gold
        align: center
        wrap: false
