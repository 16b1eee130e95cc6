effects:
  set_up:
    - for each player in players:
        - create starter in player.deck
        - shuffle player.deck
    - move for_sale to works
    - shuffle works
    - restock
    - move every(line) to timetable
    - shuffle timetable
    - pick_first_player

  restock:
    - move top(works, 5 - count(market)) to market

  open_line:
    - move tonight to none
    - move top(timetable) to tonight
    - set players.steam to top(tonight).steam
    - say: "Tonight's line is {{ tonights_line }}."

  #: The next player goes first tomorrow night.
  pass_the_lamp:
    - set first_player to players_from(first_player)[2]

  turn:
    override: true
    do:
      - draw 3
      - load_train
      - move your_train + you.hand to you.discard
      - offer: shop
        ask: "You have {{ you.coins | plural('coin') }}. Buy a car?"
        pass: Buy nothing more
        again: true

  load_train:
    - set you.loading to true
    - offer: yard
      ask: "Your train weighs {{ load }}, with room for {{ room }} more."
      pass: Depart
      again: room >= 0
    # A brake van turns each stall into a lighter train.
    - while you.loading and room < 0: stall
    - if you.loading: arrive

  arrive:
    log: "{{ you }} arrives."
    do:
      - set you.loading to false
      - gain:
          you.stars: sum(your_train, stars)
          you.coins: sum(your_train, coins)

  stall:
    log: "{{ you }} stalls."
    do:
      - set you.loading to false
      - gain:
          you.stalls: 1
          you.coins: sum(your_train, coins)

terms:
  tonights_line: top(tonight)
