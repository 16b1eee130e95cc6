tests:
  the_set_has_thirty_cards_of_each_alignment:
    start: []
    then:
      - expect:
          - count(unique(card_set.name)) == 120
          - count(card_set where alignment == sun) == 30
          - count(card_set where alignment == grave) == 30
          - count(card_set where alignment == thorn) == 30
          - count(card_set where alignment == tide) == 30

  every_keyword_is_used:
    start: []
    then:
      - expect: count(unique(card_set.keywords)) == 8
