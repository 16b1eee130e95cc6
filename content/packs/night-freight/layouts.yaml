icons:
  weight: {file: icons/weight.svg}
  steam: {file: icons/steam.svg}

layouts:
  # Cards lie on their sides, so that the track and the couplings join from car to car.
  night:
    landscape: true
    colors:
      night: "#101a30"
      dusk: "#3a5288"
      lamp: "#ffd873"
      ticket: "#f7efdc"
      goods: "#e09a3c"
      passenger: "#4fb3b0"
      animal: "#9bbb59"
      crew: "#e2634f"
    fill: [night, dusk]
    color: ticket

  ticketed:
    extends: night
    frames:
      - top: 46
        bottom: 0
        fill: ticket
        color: night
        padding: [1, 4, 3, 4]
        gap: 0.8
        align: center
        valign: middle
        column:
          - text: "{{ text }}"
          - text: "{{ flavor }}"
            font: serif
            italic: true
            font_size: 8.5

  car:
    extends: ticketed
    frames:
      - left: 4
        right: 4
        top: 3.5
        height: 8.5
        gap: 2.5
        valign: middle
        row:
          - text: "{{ weight }}<weight>"
            width: 13
            fill: ticket
            color: night
            radius: 1.5
            font_size: 16
            bold: true
            align: center
            valign: middle
          - text: "{{ name }}"
            grow: 1
            wrap: false
            font_size: 13
            bold: true
            uppercase: true
            letter_spacing: 0.8
            valign: middle
          - if: cost
            text: "{{ cost }}"
            width: 8.5
            shape: circle
            fill: lamp
            color: night
            font_size: 14
            bold: true
            align: center
            valign: middle
      - image: "art/{{ id }}.svg"
        top: 12.3
        height: 26.7
      - top: 39
        height: 7
        fill: "{{ cargo }}"
        color: night
        bold: true
        padding: [0, 4]
        row:
          - text: "{{ cargo }}"
            grow: 1
            uppercase: true
            letter_spacing: 1.5
            valign: middle
          - text: "{{ '<coin>' * coins }} {{ '<star>' * stars }}"
            font_size: 13
            valign: middle

  line:
    extends: ticketed
    frames:
      - image: art/valley.svg
        top: 19.3
        height: 26.7
      - text: "{{ name }}"
        left: 4
        right: 4
        top: 4
        height: 8
        fill: crew
        stroke: ticket
        radius: 4
        font_size: 14
        bold: true
        uppercase: true
        letter_spacing: 1.5
        align: center
        valign: middle
      - text: "{{ steam }}<steam>"
        top: 14
        height: 14
        color: lamp
        font_size: 30
        bold: true
        align: center

  engine:
    extends: night
    frames:
      - text: "{{ name }}"
        top: 3.5
        height: 8.5
        font_size: 13
        bold: true
        uppercase: true
        letter_spacing: 0.8
        align: center
        valign: middle
      - image: art/engine.svg
        top: 12.3
        height: 26.7
      - text: "{{ text }}"
        top: 39
        bottom: 0
        fill: ticket
        color: night
        padding: [1, 4, 2.5, 4]
        font_size: 7.5
        valign: middle

  car_back:
    extends: night
    frames:
      - image: art/valley.svg
        bottom: 0
        height: 26.7
      - id: title
        text: Night Freight
        top: 17
        height: 12
        color: lamp
        font_size: 22
        bold: true
        uppercase: true
        letter_spacing: 3
        align: center

  line_back:
    extends: car_back
    frames:
      - id: title
        text: Timetable
        color: ticket
