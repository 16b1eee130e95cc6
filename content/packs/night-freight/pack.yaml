format: 1
title: Night Freight
description: A deck-building game of long trains, and one car too many.
extends: [common]

scenarios:
  eight_nights:
    title: Eight Nights
    players: 2-4
    do:
      - set_up
      - while any(timetable):
          - open_line
          - play_round
          - pass_the_lamp
      - win: highest(highest(players, stars), coins)

measures:
  score:
    description: What bots play for. Cars are worth buying only while there are nights to run them.
    is: 8 * you.stars + 2 * you.coins + takings + fleet_value * min(count(timetable), 4)
  stars:
    is: you.stars
  stalls:
    is: you.stalls

terms:
  takings:
    description: What the train would earn if it left now.
    is: 8 * sum(your_train, stars) + 2 * sum(your_train, coins) if you.loading else 0
  fleet_value: sum(you.deck + you.hand + you.discard + you.train, cost)
