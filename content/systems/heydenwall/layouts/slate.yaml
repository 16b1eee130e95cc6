layouts:
  # Chalk on a slate in a wooden frame, which the cards share.
  slate:
    size: poker
    fill: wood
    color: chalk
    colors:
      wood: "#8a6238"
      slate: "#2b3436"
      smudge: "#394446"
      chalk: "#f1efe4"
      dust: "#b4bcb8"
      straw: "#f2cf66"
      red: "#a8372f"
      blue: "#2d5c94"
      green: "#37703f"
      ochre: "#a06a14"
      purple: "#6b3f86"
      grey: "#5b6168"
    frames:
      - id: slate
        left: 3
        top: 3
        right: 3
        bottom: 3
        radius: 2.5
        fill: slate
      - id: name
        text: "{{ name }}"
        markdown: false
        left: 6
        top: 5
        right: 6
        height: 10
        font_size: 17
        bold: true
        uppercase: true
        letter_spacing: 1
        align: center
        valign: middle
        wrap: false
      - id: picture
        left: 6
        top: 15.5
        right: 6
        height: 34
        radius: 1.5
        fill: smudge
        group:
          - if: art
            image: "{{ art }}"
            fit: contain
          - id: stand_in
            if: not art
            emblem: "{{ name }}"
            color: straw
            padding: 2
      - id: body
        left: 6.5
        top: 51.5
        right: 6.5
        bottom: 5.5
        gap: 1.2
        align: center
        column:
          - id: heading
            text: ""
            color: straw
            font_size: 7.5
            bold: true
            uppercase: true
            letter_spacing: 0.4
          - id: text
            text: "{{ text }}"
            grow: 1
            valign: middle
            font_size: 10.5
          - id: flavor
            text: "{{ flavor }}"
            font: serif
            italic: true
            font_size: 8.5
            color: dust

  order:
    extends: slate
    frames:
      - id: heading
        text: >-
          {{ "Order or strategy" if is_strategy else "Order" }}
          {%- if aim != "nobody" %} · mark a {{ aim }}{% endif %}

  army:
    extends: slate
    frames:
      - id: picture
        fill: "{{ livery }}"
      - id: heading
        text: "Army · flees to the {{ home }}"
      - id: text
        text: "{{ text if text else 'Lay your strategy on this card. Figures with no order follow it.' }}"

  band:
    extends: slate
    frames:
      - id: picture
        fill: "{{ army.livery }}"
      - id: heading
        text: "Band · {{ army }}"
      - id: text
        text: "{{ text if text else 'One order moves the whole band. Lay it on this card.' }}"

  slate_back:
    extends: slate
    frames:
      - id: name
        text: "{{ kind_name if kind != 'card' else 'Rules' }}"
        top: 62
      - id: picture
        if: false
      - id: body
        if: false
      - top: 24
        height: 34
        align: center
        row:
          - icon: high
            width: 26
          - icon: low
            width: 26
            color: straw

  reference:
    extends: slate
    frames:
      - id: picture
        if: false
      - id: body
        top: 15
        align: left
      - id: text
        valign: top
        font_size: 9
