icons:
  coin:
    color: "#b9820f"
  lantern:
    file: icons/lantern.svg
    color: "#d9573b"
  tea:
    like: leaf
    color: "#22796b"
  spice:
    like: flame
    color: "#b8481f"
  silk:
    file: icons/silk.svg
    color: "#7a4796"

keywords:
  double:
    reminder: Counts as two when you serve a guest.
  wild:
    reminder: Counts as <tea>, <spice> or <silk>.

layouts:
  # What every face shares. The others extend it, and change its frames by their ids.
  night:
    size: poker
    fill: ink
    color: ink
    align: center
    # Each stall and each other kind has a colour of its name.
    colors:
      ink: "#241c38"
      paper: "#fbf0d6"
      brass: "#f0b440"
      bronze: "#c9973f"
      glow: "#ffcf87"
      tea: "#22796b"
      spice: "#b8481f"
      silk: "#7a4796"
      ware: "#a5402c"
      guest: "#3d55a3"
      hour: "#a8406a"
      aid: "#3d4a8c"
    frames:
      - id: lacquer
        left: 2.6
        top: 2.6
        right: 2.6
        bottom: 2.6
        radius: 2.2
        fill: [&hue "{{ stall or kind }}", ink]
        gradient: 170
        stroke: bronze
        stroke_width: 0.35
        clip: true
        group:
          - image: art/frame.svg#water
            mask: art/frame.svg#fade
            tint: brass
            opacity: 30%

      - id: gate
        top: 4.6
        width: 53
        shape: circle
        fill: ink
        stroke: brass
        stroke_width: 0.4
        shadow: "#00000090"
        shadow_offset: [0, 0.6]
        shadow_blur: 1.6
        group:
          - id: inscription
            text: "{{ kind_name }}"
            left: 0.9
            top: 0.9
            right: 0.9
            bottom: 0.9
            curve: 180
            font: serif
            font_size: 7
            bold: true
            uppercase: true
            letter_spacing: 1.6
            color: brass
          - id: scene
            width: 45.6
            shape: circle
            fill: [glow, *hue, ink]
            gradient: radial
            stroke: brass
            stroke_width: 0.6
            clip: true
            group:
              - id: street
                image: art/street.svg
              - id: art
                image: "{{ art }}"
                top: 3.5
                height: 34
                fit: contain

      - id: clouds
        top: 39.6
        height: 7
        group:
          - {image: "art/frame.svg#cloud", left: 3.4, width: 14, fit: contain}
          - {image: "art/frame.svg#cloud", right: 3.4, width: 14, fit: contain, flip: horizontal}

      - id: panel
        left: 5.5
        top: 51.6
        right: 5.5
        bottom: 7.4
        radius: [0, 0, 1.5, 1.5]
        fill: ["#fffaec", "#f3dfb4"]
        shadow: "#00000090"
        shadow_blur: 1
        group:
          - {image: "art/frame.svg#fret", left: 1, bottom: 1, width: 4, height: 4, flip: vertical}
          - {image: "art/frame.svg#fret", right: 1, bottom: 1, width: 4, height: 4, flip: both}
          - id: words
            padding: [7, 3, 2.6]
            gap: 1.6
            valign: middle
            column:
              - id: above_text
                column: []
              - id: text
                text: "{{ text }}"
                font_size: 9.5
                line_height: 1.15
              - if: flavor
                shape: line
                width: 16
                height: 0.6
                stroke: bronze
                stroke_width: 0.45
                dash: dotted
              - text: "{{ flavor }}"
                font: serif
                italic: true
                line_height: 1.05
                padding: [0, 1.5]
                color: "#6b4f55"

      - id: ribbon
        top: 44.6
        width: 58
        height: 15
        group:
          - {image: "art/frame.svg#ribbon", tint: *hue, shadow: "#00000070"}
          - image: art/frame.svg#piping
          - id: name
            text: "{{ name }}"
            top: 2.7
            width: 44
            curve: 24
            font: serif
            font_size: 13.5
            bold: true
            small_caps: true
            color: paper
            shadow: ink
            shadow_offset: [0.2, 0.25]

      - id: lanterns
        if: lanterns
        right: 3.8
        top: 2.7
        width: 12
        height: 18
        group:
          - {image: "art/frame.svg#lamp", shadow: "#ffcf87a0", shadow_offset: [0, 0], shadow_blur: 1.6}
          - text: "{{ lanterns }}"
            top: 3.6
            height: 7
            font_size: 18
            bold: true
            color: white
            outline: "#7a1c20"
            outline_width: 0.35

      - id: footer
        left: 5.5
        right: 5.5
        bottom: 3.6
        height: 3
        font_size: 6
        color: bronze
        align: justify
        row:
          - text: "{{ number | padded(2) }}/{{ total }}"
          - text: "<lantern> {{ edition }}"

  ware:
    extends: night
    frames:
      - id: inscription
        text: "{{ stall }}"
      - left: 3.8
        top: 3.8
        width: 12
        height: 12
        group:
          - {image: "art/frame.svg#coin", shadow: "#00000090", shadow_blur: 0.6}
          - {text: "{{ price }}", valign: middle, font_size: 18, bold: true}
      # There is an icon for each stall, too.
      - icon: "{{ stall }}"
        shape: circle
        left: 3.8
        top: 15
        width: 8
        padding: 1.5
        fill: paper
        stroke: ink
        shadow: "#00000090"
        shadow_blur: 0.6

  guest:
    extends: night
    frames:
      - id: art
        top: 4
        height: 35
      - id: above_text
        text: "Wants {{ '<tea>' * tea }}{{ '<spice>' * spice }}{{ '<silk>' * silk }}"
        font_size: 15
        font: serif
        bold: true
        small_caps: true

  hour:
    extends: night
    frames:
      - id: inscription
        text: The hour turns
      - {icon: moon, left: 4.8, top: 4.8, width: 6, color: brass}
      - {icon: moon, right: 4.8, top: 4.8, width: 6, color: brass, flip: horizontal}

  rules:
    extends: night
    frames:
      - {id: gate, if: false}
      - {id: clouds, if: false}
      - {id: ribbon, top: 4}
      - {id: panel, top: 11}
      - {id: words, padding: [8, 3.2, 4.6]}
      - {id: text, align: left}

  back:
    extends: night
    frames:
      - {id: panel, if: false}
      - {id: lanterns, if: false}
      - {id: footer, if: false}
      # Every ware has the same back, whatever its stall.
      - id: lacquer
        fill: [ink, "{{ kind }}", ink]
        gradient: 180
      - {id: gate, top: 19}
      - {id: inscription, if: false}
      - id: scene
        fill: [glow, "{{ kind }}", ink]
      - id: art
        image: art/frame.svg#lamp
        top: 6
        height: 36
      - {id: clouds, top: 57.6}
      - id: ribbon
        top: 63
        group:
          - {image: "art/frame.svg#ribbon", tint: "{{ kind }}", shadow: "#00000070"}
          - image: art/frame.svg#piping
          - text: "{{ kind_name if kind != 'aid' else name }}"
            top: 3
            width: 44
            curve: 24
            font: serif
            font_size: 12
            bold: true
            uppercase: true
            letter_spacing: 1.5
            color: paper
      - text: Lantern Market
        top: 10.6
        width: 54
        height: 24
        curve: 101
        font: serif
        font_size: 21
        bold: true
        small_caps: true
        color: brass
        outline: ink
        outline_width: 0.5
