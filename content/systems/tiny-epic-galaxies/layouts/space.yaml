layouts:
  # The night sky and the title that every card shares.
  space:
    size: poker
    fill: night
    color: starlight
    colors:
      night: "#0e1430"
      dusk: "#232d5c"
      starlight: "#f3f5ff"
      haze: "#9fabdc"
      ink: "#161b36"
      gold: "#ffcf56"
      energy: "#e8960c"
      culture: "#c457c9"
      diplomacy: "#2f9bdb"
      economy: "#2fae72"
      danger: "#e5484d"
    frames:
      - id: stars
        image: art/stars.svg
      - id: name
        text: "{{ name }}"
        markdown: false
        left: 4
        right: 4
        top: 4
        height: 9
        font_size: 13
        bold: true
        uppercase: true
        letter_spacing: 0.7
        align: center
        valign: middle
        wrap: false

  reference:
    extends: space
    frames:
      - id: text
        text: "{{ text }}"
        left: 3.5
        right: 3.5
        top: 14
        bottom: 3.5
        padding: 2.5
        radius: 2
        fill: starlight
        color: ink
        font_size: 11

  space_back:
    extends: space
    frames:
      - id: name
        text: "{{ kind_name if kind != 'card' else 'Reference' }}"
        top: 68
        letter_spacing: 2
      - id: sign
        icon: galaxy
        color: haze
        top: 17
        width: 46

  planet_back:
    extends: space_back
    frames:
      - id: sign
        icon: planet
        color: diplomacy

  mission_back:
    extends: space_back
    frames:
      - id: sign
        icon: eye
        color: gold

  mission:
    extends: space
    frames:
      - id: seal
        emblem: "{{ name }}"
        color: haze
        top: 15
        width: 40
        height: 40
      - id: points
        text: "{{ points }}"
        shape: star
        top: 23
        width: 24
        height: 23
        padding: [2, 0, 0]
        fill: gold
        color: ink
        font_size: 18
        bold: true
        align: center
        valign: middle
      - id: body
        left: 3.5
        right: 3.5
        top: 58
        bottom: 3.5
        padding: 2
        gap: 1
        radius: 2
        fill: starlight
        color: ink
        align: center
        column:
          - text: "{{ text }}"
            grow: 1
            valign: middle
            font_size: 10.5
          - text: "{{ flavor }}"
            font: serif
            italic: true
            font_size: 8
