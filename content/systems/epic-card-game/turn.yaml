types:
  window: one of before_blocks, before_damage, before_the_turn_ends

effects:
  turn:
    override: true
    do:
      - start_turn
      - main_phase
      - end_turn

  #: Resets gold, draws, and prepares your champions.
  start_turn:
    - set players.gold to gold_each_turn
    - if round > 1 or you != first_player: draw
    - set: {you.in_play.position: prepared, you.in_play.deploying: false}

  #: You act until you pass and your opponent then makes no play.
  main_phase:
    - while true:
        - offer: [main, power]
          ask: What will you do?
          pass: End the turn
          as: acted
        - if acted and any(doomed): break doomed
        - if not acted:
            - make_plays before_the_turn_ends by opponent as interrupted
            - if not interrupted: return

  #: Any number of plays by one player, outside the main phase. Gives whether any was.
  make_plays(window) gives flag:
    - while true:
        - offer: [response, power]
          ask: "Make a play {{ window | replace('_', ' ') }}?"
          pass: Pass
          as: played
        - if not played: return
        - set result to true
        - break doomed

  #: Every champion heals.
  end_turn: set champions.wounds to 0
