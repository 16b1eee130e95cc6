tests:
  a_strong_swimmer_keeps_the_fare:
    dice: [6]
    then:
      - take: swim
      - expect: coins == 2
