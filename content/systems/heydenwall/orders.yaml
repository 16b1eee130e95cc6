# A pack adds an order by adding a card like these. There is a copy for each side.
cards:
  advance:
    kind: order
    name: Advance
    count: 2
    art: art/advance.svg
    is_strategy: true
    conduct:
      - walk_at(figure, foe = foe_ahead(figure))
    flavor: Slowly, and all together.

  hold:
    kind: order
    name: Hold
    count: 2
    art: art/hold.svg
    is_strategy: true
    conduct:
      - stand_facing(figure, foe = foe_ahead(figure))
    flavor: Let them do the walking.

  charge:
    kind: order
    name: Charge
    count: 2
    art: art/charge.svg
    aim: foe
    is_strategy: true
    conduct:
      - run_at(figure, foe = mark)
    flavor: Save some breath for when you get there.

  flank:
    kind: order
    name: Flank
    count: 2
    art: art/flank.svg
    aim: foe
    is_strategy: true
    conduct:
      - if mark and sees(mark, figure) and not is_waiting_for(mark, figure):
          - run_to(figure, flank_of(mark, figure))
          - face figure toward mark
        else: run_at(figure, foe = mark)
        says: run round the side of the mark until it cannot see you, or turns to meet you. Then run at it
    flavor: A shield has only one front.

  fall_back:
    kind: order
    name: Fall back
    count: 2
    art: art/fall-back.svg
    conduct:
      - back_away figure
      - end_order figure
    flavor: Give ground, not your back.

  guard:
    kind: order
    name: Guard
    count: 2
    art: art/guard.svg
    aim: friend
    conduct:
      - walk_to(figure, back_of(mark))
      - if touching(figure, back_of(mark)): face figure toward mark.facing + 180
        says: Once there, face the other way.
    flavor: Two of you make a whole circle.

  flee:
    kind: order
    name: Flee
    count: 2
    art: art/flee.svg
    conduct:
      - run_away figure
    flavor: There will be other days.
