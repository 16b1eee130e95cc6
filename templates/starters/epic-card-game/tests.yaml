# Run these with: tablewright test
tests:
  the_herder_brings_two_geese:
    given:
      - move: [goose_herder, gate_guard]
        to: you.hand
    start:
      - take_turns
    then:
      - take: play_card
        with: goose_herder
      - expect: count(your_tokens) == 2
