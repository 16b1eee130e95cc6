layouts:
  reference:
    extends: vellum
    size: tarot
    frames:
      - id: text
        text: "{{ text }}"
        left: 6
        right: 6
        top: 18.5
        bottom: 5
        font_size: 10

  affliction:
    extends: pictured
    frames:
      - id: heading
        fill: "{{ 'combat' if trouble == 'near_death' else 'secret' }}"
      - id: rosette
        color: "{{ 'combat' if trouble == 'near_death' else 'secret' }}"

  # White, to be written on. It fits both A4 and letter paper.
  save_sheet:
    extends: night
    size: [190, 260]
    fill: white
    frames:
      - id: body
        left: 6
        right: 6
        top: 6
        bottom: 6
        gap: 1.2
        column:
          - text: "{{ name }}"
            font: serif
            font_size: 20
            bold: true
          - text: >-
              Mark statuses on their own sheet. Put each character's decks, pools, items, skills and secrets
              away together. Keep the event deck in order, and the laid-out locations apart from the rest.
          - gap: 1.2
            row:
              - repeat: "['Chapter', 'Day', 'Mode', 'Saved on']"
                frames:
                  - &blank
                    text: "{{ item }}"
                    grow: 1
                    height: 10
                    padding: 1
                    font_size: 7.5
                    valign: top
                    stroke: faded
                    stroke_width: 0.2
          - repeat: 4
            frames:
              - gap: 0
                stroke: ink
                stroke_width: 0.5
                column:
                  - repeat: >-
                      [['**Character**', 'Player', 'Tray', 'Location'],
                      ['<aggression> Aggression', '<empathy> Empathy', '<courage> Courage',
                      '<caution> Caution', '<practicality> Practicality', '<spirituality> Spirituality'],
                      ['<energy> Energy', '<health> Health', '<terror> Terror', '<food> Food',
                      '<wealth> Wealth', '<reputation> Reputation', '<magic> Magic', '<experience> Experience'],
                      ['Skills', 'Items and secrets']]
                    as: labels
                    frames:
                      - gap: 0
                        row:
                          - repeat: labels
                            frames:
                              - *blank
          - grow: 1
            gap: 1.2
            row:
              - repeat: >-
                  ['<menhir> **Menhirs:** location and dial', '<time> **Other dials and tokens:** card and value',
                  '**Guardians, and items left behind:** card and location', '**Quests, and notes**']
                frames:
                  - <<: *blank
                    height: 50
