kinds:
  find:
    fields:
      effect: steps

# A card's rules text is written from its steps.
cards:
  pebble:
    kind: find
    count: 16
    effect:
      - gain: {you.points: 1}

  shell:
    kind: find
    count: 8
    effect:
      - gain: {you.points: 2}

  crab:
    kind: find
    count: 8
    effect:
      - lose: {others.points: 1}
      - draw: 1

decks:
  starter:
    cards: {pebble: 4, shell: 2, crab: 2}
