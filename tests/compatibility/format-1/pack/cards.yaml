kinds:
  gear:
    layout: plain
    fields:
      weight: {type: number, min: 0}
      use: {type: steps, optional: true}
cards:
  oar:
    kind: gear
    count: 2
    weight: 3
    flavor: Heavy, and wet at one end.
    use:
      - gain: {coins: 1}
  pole: {like: oar, count: 1, flavor: Longer than the river is deep.}
decks:
  boat: {where: {kind: gear}, size: 3}
encounters:
  pike: {deck: river, difficulty: 1}
layouts:
  plain:
    size: mini
    frames:
      - left: 4
        top: 4
        right: 4
        bottom: 4
        column:
          - text: "{{ name }} ({{ weight }})"
          - text: "{{ text }}"
          - text: "{{ flavor }}"
