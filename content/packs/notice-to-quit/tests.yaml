tests:
  a_miss_costs_warmth_and_two_hits_fell_the_snowman:
    dice: [3, 3, 3, 4, 6, 6]
    then:
      - take: Set off for the mountain
      - take: Tell him that this is a public highway
      - at: mountain.fork
      - expect: [warmth == 9, pennies == 7]

  the_poker_adds_two:
    given:
      - set: {poker: true}
    dice: [2, 3, 1, 4]
    then:
      - take: Set off for the mountain
      - take: Tell him that this is a public highway
      - expect: warmth == 10

  the_cold_ends_the_story_outside_a_fight_too:
    given:
      - set: {warmth: 2}
    start:
      - read: mountain.steps
    then:
      - at: endings.frozen
      - ending: defeat

  the_wager_is_on_two_dice:
    dice: [3, 4]
    then:
      - take: Look in at the Plough
      - take: Stake a penny with the carter
      - expect: pennies == 7

  a_kind_clerk_need_never_fight:
    dice: [6]
    then:
      - take: [Look in at the Plough, Speak to the woman, Set off for the mountain, Pay him]
      - take: [Cross the lake on foot, Wish him luck with the fishing, Take the basket]
      - take: [Knock, Tell him the figure, Climb to the gallery, Open the third door]
      - take: [Offer him the crocus, Ask him first why he has stayed]
      - at: endings.tea
      - ending: victory
