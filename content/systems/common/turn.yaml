state:
  first_player: player
  active_player:
    type: player
    allow: {unused-state: Kept for the systems that build on this.}
  round:
    type: number
    allow: {unused-state: Kept for the systems that build on this.}

terms:
  #: The other players, clockwise from you.
  others:
    is: players_from(you) - you
    says: each other player
  #: The player on your left, or you if you are alone.
  next_player:
    is: first(others) if any(others) else you
    says: the next player
  is_your_turn:
    is: you == active_player
    says: it is your turn

effects:
  #: Sets `first_player` at random.
  pick_first_player:
    - choose starter from players by chance
    - set first_player to starter
    - say: "{{ starter }} goes first."

  #: Gives turns clockwise until the game ends, or until `take_turns` is aborted.
  take_turns:
    - if not first_player: set first_player to first(players)
    - while true: play_round

  #: One turn for each player, from the first. It adds 1 to `round`.
  play_round:
    - round gains 1
    - for each player in players_from(first_player):
        - set active_player to player
        - turn by player

  #: One player's turn. A system overrides its steps.
  turn:
    checkpoint: true
    log: "Round {{ round }}: {{ you }}'s turn."
