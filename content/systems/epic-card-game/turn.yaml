effects:
  turn:
    override: true
    do:
      - start_turn
      - main_phase
      - end_turn

  start_turn:
    do:
      - set: {players.gold: gold_each_turn}
      - if: round > 1 or you != first_player
        then:
          - draw
      - set: {you.in_play.position: prepared}
      - set: {you.in_play.deploying: false}

  main_phase:
    do:
      - while: true
        do:
          - offer: [main, power]
            ask: What will you do?
            pass: End the turn
            as: acted
          - if: not acted
            then:
              - last_plays:
                by: opponent
                as: interrupted
              - if: not interrupted
                then:
                  - abort: main_phase

  last_plays:
    description: The other player's plays as the turn ends. Gives whether they made any.
    result: flag
    do:
      - while: true
        do:
          - offer: [response, power]
            ask: "{{ active_player }} wants to end the turn. Make a play?"
            pass: Pass
            as: played
          - if: not played
            then:
              - abort: last_plays
          - set: {result: true}

  end_turn:
    do:
      - set: {champions.wounds: 0}
