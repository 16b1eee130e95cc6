# Run these with `tablewright test`.
tests:
  the_tenth_point_wins:
    given:
      - set: {you.points: 8}
      - move: shell
        to: you.hand
    start:
      - turn
    then:
      - take: play_card
        with: shell
      - winners: 1
