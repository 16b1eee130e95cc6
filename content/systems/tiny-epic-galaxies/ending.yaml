state:
  ending: {type: flag, name: Last round}

effects:
  #: Points that can trigger the end.
  score(amount):
    says: "score {{ amount }} {{ 'point' if amount == 1 else 'points' }}"
    do:
      - you.points gains amount
      - say: "{{ you }} scores {{ amount }}, and has {{ you.points }}."
      - if you.points >= points_to_end and not ending: trigger_end

  #: Makes this round the last.
  trigger_end:
    log: This is the last round.
    do: set ending to true

  #: Scores the missions. The most points win.
  finish_game:
    - for each player in players:
        - score_the_end by player
        - say: "{{ player }} ends with a score of {{ player.points }}."
    - win highest(players, points)

  #: Adds the points that never count toward the trigger.
  score_the_end:
    - reveal you.hand
    - for each mission in you.hand:
        - if mission.goal:
            - you.points gains mission.points
            - say: "{{ you }} completes {{ mission }}, for {{ mission.points }}."
          else:
            - say: "{{ you }} fails {{ mission }}."

rules:
  equal_turns:
    when: play_round
    if: ending or not any(planet_row)
    do: abort take_turns
