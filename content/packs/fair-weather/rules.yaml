scenarios:
  pairs:
    title: Fair Weather
    players: 4
    teams: 2
    do:
      - phase deal_and_play
      - win highest(players, points)

effects:
  deal_and_play:
    log: "{{ you }} deals."
    do:
      - deal_hands 7
      - turn_up_trumps
      - everyone_chooses: gift from you.hand
        ask: Which card do you give to your partner?
        do:
          - move gift to partner.hand
          - reveal gift to you
          - say: "{{ you }} gives {{ gift }} to {{ partner }}."
      - set leader to next_player
      - play_tricks

rules:
  score_the_trick:
    when: win_trick
    do:
      - your_team.points gains 1 + sum(cards.bonus)

# What bots play for.
measures:
  score:
    is: you.points - max(opponents.points)
