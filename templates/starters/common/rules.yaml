kinds:
  player:
    fields:
      points: {type: number, start: 0, logged: true}

effects:
  set_up:
    - for each player in players:
        - create: starter
          in: player.deck
        - shuffle: player.deck
        - draw: 2
          by: player
    - pick_first_player

  # `take_turns` calls this for each player.
  turn:
    override: true
    do:
      - draw: 1
      - offer: main
        ask: Play which card?
      - win: you
        if: you.points >= 10

rules:
  # An action, on the menu that `turn` offers.
  play_card:
    action: main
    with: {card: you.hand}
    text: "Play {{ card }}"
    do:
      - reveal: card
      - say: "{{ you }} plays {{ card }}."
      - run: card.effect
      - move: card to you.discard
