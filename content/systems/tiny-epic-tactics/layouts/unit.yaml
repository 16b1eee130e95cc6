layouts:
  # Health runs down the left edge, and ammo or mana down the right, with room for a cube.
  unit:
    extends: parchment
    size: tarot
    frames:
      - id: sheet
        left: 11.5
        right: 11.5
        top: 15
        radius: 1.2
      - id: name
        fill: "{{ kind if kind in ['fighter', 'rogue', 'wizard', 'beast'] else 'tactic' }}"

      - id: health
        left: 3
        top: 15
        width: 7.7
        bottom: 3
        gap: 0.6
        column:
          - icon: health
            height: 6
            padding: 1
            radius: 1
            fill: paper
          - repeat: max_health
            frames:
              - text: "{{ max_health + 1 - loop.index }}"
                height: 7.3
                radius: 1
                fill: health
                color: white
                bold: true
                font_size: 11
                align: center
                valign: middle

      - id: supplies
        right: 3
        top: 15
        width: 7.7
        bottom: 3
        gap: 0.6
        color: white
        bold: true
        font_size: 11
        align: center
        column:
          - if: missile
            icon: ammo
            height: 6
            padding: 1
            radius: 1
            fill: paper
          - repeat: missile.ammo if missile else 0
            frames:
              - text: "{{ loop.length + 1 - loop.index }}"
                height: "{{ [7.3, 88 / (missile.ammo + spell.mana) - 0.6] | min if spell else 7.3 }}"
                radius: 1
                fill: ammo
                valign: middle
          - if: spell
            icon: mana
            height: 6
            padding: 1
            radius: 1
            fill: paper
          - repeat: spell.mana if spell else 0
            frames:
              - text: "{{ loop.length + 1 - loop.index }}"
                height: "{{ [7.3, 88 / (missile.ammo + spell.mana) - 0.6] | min if missile else 7.3 }}"
                radius: 1
                fill: mana
                valign: middle

      - id: body
        left: 11.5
        top: 15
        right: 11.5
        bottom: 3
        padding: [1.2, 1.2, 2]
        gap: 1
        column:
          - id: art
            if: art
            image: "{{ art }}"
            grow: 1
            min_height: 22
            radius: 1
          - id: emblem
            if: not art
            emblem: "{{ name }}"
            color: "{{ kind if kind in ['fighter', 'rogue', 'wizard', 'beast'] else 'tactic' }}"
            grow: 1
            padding: 2
          - id: class
            text: "{{ kind_name }}"
            uppercase: true
            bold: true
            letter_spacing: 0.8
            font_size: 7
            align: center

          - id: move
            fill: tint
            radius: 1
            padding: [0.9, 1.5]
            text: "<movement> Move **{{ movement }}**"
          - id: melee
            if: melee
            fill: tint
            radius: 1
            padding: [0.9, 1.5]
            row:
              - text: "<melee> Melee **{{ melee.damage }}**"
                grow: 1
              - text: "{{ '<knock>' * melee.dice }}"
          - id: missile
            if: missile
            fill: tint
            radius: 1
            padding: [0.9, 1.5]
            gap: 1.5
            row:
              - text: "<missile> Missile **{{ missile.damage }}**"
                grow: 1
              - text: "{{ '<miss>' * missile.dice }}"
              - text: "<range> **{{ missile.range }}**"
          - id: spell
            if: spell
            fill: tint
            radius: 1
            padding: [0.9, 1.5]
            gap: 0.6
            column:
              - row:
                  - text: "<spell> **{{ spell.name }}**"
                    grow: 1
                  - text: "<range> **{{ spell.range }}**"
              - text: >-
                  *{{ 'Attack' if spell.type == 'bolt' else 'Area attack' if spell.type == 'blast'
                  else 'On an enemy' if spell.type == 'hex' else 'On an ally' }}.* {{ spell_effect }}
                font_size: 8

          - id: abilities
            padding: [0.6, 1]
            gap: 0.4
            column:
              - text: "{{ talent }}"
                font: serif
                bold: true
                font_size: 10
              - text: "{{ text }}"
                font_size: 8
          - id: flavor
            text: "{{ flavor }}"
            font: serif
            italic: true
            font_size: 7.5
            padding: [0, 3]
            color: "#6a5c4c"
            align: center

  unit_back:
    extends: tactic_back
    size: tarot
    frames:
      - id: sheet
        fill: ["{{ kind if kind in ['fighter', 'rogue', 'wizard', 'beast'] else 'tactic' }}", ink]
      - id: name
        top: 90
      - id: rosette
        emblem: "{{ kind }}"
        top: 24
        width: 54
        height: 54
      - icon: "{{ kind if kind in ['fighter', 'rogue', 'wizard', 'beast'] else 'person' }}"
        shape: circle
        top: 39
        width: 24
        padding: 5
        fill: ink
        stroke: gold
        color: paper
