state:
  first_player: player
  active_player:
    type: player
    allow: {unused-state: Kept for the systems that build on this.}
  round:
    type: number
    allow: {unused-state: Kept for the systems that build on this.}

terms:
  others:
    description: The other players, clockwise from you.
    is: players_from(you) - you
    says: each other player
  next_player:
    description: The player on your left, or you if you are alone.
    is: first(others) if any(others) else you
    says: the next player
  is_your_turn:
    is: you == active_player
    says: it is your turn

effects:
  pick_first_player:
    description: Sets `first_player` at random.
    do:
      - choose: starter from players by chance
      - set: {first_player: starter}
      - say: "{{ starter }} goes first."

  take_turns:
    description: Gives turns clockwise until the game ends, or until `take_turns` is aborted.
    do:
      - set: {first_player: first(players)}
        if: not first_player
      - while true:
          - play_round

  play_round:
    description: One turn for each player, from the first. It adds 1 to `round`.
    do:
      - gain: {round: 1}
      - for each player in players_from(first_player):
          - set: {active_player: player}
          - turn by player

  turn:
    description: One player's turn. A system overrides its steps.
    checkpoint: true
    log: "Round {{ round }}: {{ you }}'s turn."
