layouts:
  # A key in the middle of an edge names the location that is laid against that edge.
  location:
    extends: night
    size: tarot
    landscape: true
    frames:
      # With no art of its own, it gets the scenery that one of its tags names.
      - id: picture
        image: >-
          {% if art %}{{ art }}
          {% elif 'coast' in tags %}art/coast.svg
          {% elif 'sea' in tags %}art/sea.svg
          {% elif 'marsh' in tags %}art/marsh.svg
          {% elif 'forest' in tags %}art/forest.svg
          {% elif 'hills' in tags %}art/hills.svg
          {% elif 'ruin' in tags %}art/ruin.svg
          {% elif 'cave' in tags %}art/cave.svg
          {% elif 'town' in tags or settlement %}art/town.svg
          {% else %}art/hills.svg{% endif %}
      - id: title
        left: 4
        top: 4
        width: 48
        height: 9.5
        padding: [0, 2]
        gap: 2
        radius: 1.5
        fill: ink
        stroke: gold
        stroke_width: 0.3
        font: serif
        bold: true
        row:
          - text: "{{ number }}"
            font_size: 12
            color: gold
            valign: middle
          - text: "{{ name }}"
            markdown: false
            grow: 1
            height: 9.5
            font_size: 11.5
            line_height: 1
            color: paper
            valign: middle
      - id: signs
        right: 4
        top: 4
        width: 40
        height: 8
        gap: 1.2
        align: right
        row:
          - &sign
            if: settlement
            icon: tower
            shape: circle
            width: 8
            padding: 1.5
            fill: "{{ 'empathy' if settlement == 'friendly' else 'aggression' }}"
            stroke: gold
            stroke_width: 0.3
            color: paper
          - <<: *sign
            if: dream
            icon: dream
            fill: secret
          - <<: *sign
            if: menhir
            icon: menhir
            fill: ink
      - id: rules
        if: arrival or action or text
        left: 14
        right: 14
        bottom: 9.5
        height: auto
        padding: [1.3, 2]
        gap: 0.6
        radius: 1.5
        fill: "#f4ecd9f0"
        font_size: 8
        column:
          - if: arrival
            text: "**On arrival:** {{ arrival }}"
          - if: action
            text: >-
              **{{ action.name }}**{% if action.cost %}, for{% endif %}
              {%- for what, amount in action.cost | items if amount %} {{ amount }} <{{ what }}>{% endfor %}
              {%- if action.once_a_day %}, once a day{% endif %}
              {%- if action.needs %}, if {{ action.needs }}{% endif %}:
              {{ action.do }}
          - text: "{{ text }}"
      - id: keys
        font_size: 10
        min_font_size: 4
        bold: true
        align: center
        group:
          - id: north
            text: "{{ north }}"
            points: [[0, 0], [100, 0], [100, 72], [50, 100], [0, 72]]
            top: 0
            width: 12
            height: 8.5
            padding: [1, 1, 0.5]
            fill: gold
            valign: middle
            wrap: false
          - id: east
            text: "{{ east }}"
            points: [[100, 0], [100, 100], [22, 100], [0, 50], [22, 0]]
            right: 0
            width: 12
            height: 8.5
            padding: [0, 2, 0, 1.5]
            fill: gold
            valign: middle
            wrap: false
          - id: south
            text: "{{ south }}"
            points: [[0, 100], [100, 100], [100, 28], [50, 0], [0, 28]]
            bottom: 0
            width: 12
            height: 8.5
            padding: [0.5, 1, 1]
            fill: gold
            valign: middle
            wrap: false
          - id: west
            text: "{{ west }}"
            points: [[0, 0], [0, 100], [78, 100], [100, 50], [78, 0]]
            left: 0
            width: 12
            height: 8.5
            padding: [0, 1.5, 0, 2]
            fill: gold
            valign: middle
            wrap: false

  location_back:
    extends: vellum
    size: tarot
    landscape: true
    frames:
      - id: heading
        fill: event
      - id: caption
        text: >-
          {{ kind_name }} {{ number }}
          {%- if replaces %} · replaces {{ replaces }}{% endif %}
          {%- if settlement %} · {{ settlement }} settlement{% endif %}
      - id: body
        left: 9
        right: 9
        top: 18.5
        bottom: 6
        gap: 1.1
        column:
          - text: "{{ flavor }}"
            grow: 1
            font: serif
            font_size: 13
            italic: true
            align: center
            valign: middle
          - shape: line
            height: 0.3
            stroke: gold
          - if: this.cites.journal
            text: "<book> **Explore:** {{ this.cites.journal }}."
          - if: dream
            text: "<dream> **Dream:** {{ this.cites.dream }}."
          - if: nightmare
            text: "<terror> **Nightmare:** {{ this.cites.nightmare }}."
          - if: menhir
            text: >-
              <menhir> **Light the menhir**
              {%- if menhir.needs %}, if {{ menhir.needs }}{% endif %}:
              {%- for what, amount in menhir.cost | items if amount %} {{ amount }} <{{ what }}>{% endfor %}
              for each character. {{ menhir.do }}
