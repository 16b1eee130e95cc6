# Two orders besides the system's.
cards:
  pitch_in:
    kind: order
    name: Pitch in
    count: 2
    art: art/pitch-in.svg
    aim: friend
    conduct:
      - run_at:
          figure: figure
          foe: nearest(foes(figure), mark)
    flavor: Three to one is how we count cattle, too.

  rally:
    kind: order
    name: Rally
    count: 2
    art: art/rally.svg
    aim: friend
    conduct:
      - run_to: {figure: figure, spot: mark.point}
        says: run to the mark
      - end_order: figure
        if: distance(figure, mark) <= 3
        says: Once within 3 cm, go back to your side's strategy.
    flavor: To me! No, me!
