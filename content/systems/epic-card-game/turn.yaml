types:
  window: one of before_blocks, before_damage, before_the_turn_ends

effects:
  turn:
    override: true
    do:
      - start_turn
      - main_phase
      - end_turn

  start_turn:
    description: Resets gold, draws, and prepares your champions.
    do:
      - set: {players.gold: gold_each_turn}
      - if round > 1 or you != first_player: draw
      - set: {you.in_play.position: prepared, you.in_play.deploying: false}

  main_phase:
    description: You act until you pass and your opponent then makes no play.
    do:
      - while true:
          - offer: [main, power]
            ask: What will you do?
            pass: End the turn
            as: acted
          - break: doomed
            if: acted and any(doomed)
          - if not acted:
              - make_plays: before_the_turn_ends
                by: opponent
                as: interrupted
              - if not interrupted: return

  make_plays(window):
    description: Any number of plays by one player, outside the main phase. Gives whether any was.
    result: flag
    do:
      - while true:
          - offer: [response, power]
            ask: "Make a play {{ window | replace('_', ' ') }}?"
            pass: Pass
            as: played
          - if not played: return
          - set: {result: true}
          - break: doomed

  end_turn:
    description: Every champion heals.
    do:
      - set: {champions.wounds: 0}
