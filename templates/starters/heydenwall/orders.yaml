# The system has advance, hold, charge, flank, fall back, guard and flee. Add your own here.
cards:
  stalk:
    kind: order
    name: Stalk
    count: 2
    # The commander names a foe, who is then the `mark`.
    aim: foe
    # What the figure does each round. The card's text is written from this.
    conduct:
      - walk_at:
          figure: figure
          foe: mark
