state:
  ending: {type: flag, name: Last round}

effects:
  score(amount):
    description: Points that can trigger the end.
    says: "score {{ amount }} {{ 'point' if amount == 1 else 'points' }}"
    do:
      - gain: {you.points: amount}
      - say: "{{ you }} scores {{ amount }}, and has {{ you.points }}."
      - if you.points >= points_to_end and not ending: trigger_end

  trigger_end:
    description: Makes this round the last.
    log: This is the last round.
    do:
      - set: {ending: true}

  finish_game:
    description: Scores the missions. The most points win.
    do:
      - for each player in players:
          - score_the_end by player
          - say: "{{ player }} ends with a score of {{ player.points }}."
      - win: highest(players, points)

  score_the_end:
    description: Adds the points that never count toward the trigger.
    do:
      - reveal: you.hand
      - for each mission in you.hand:
          - if mission.goal:
              - gain: {you.points: mission.points}
              - say: "{{ you }} completes {{ mission }}, for {{ mission.points }}."
            else:
              - say: "{{ you }} fails {{ mission }}."

rules:
  equal_turns:
    when: play_round
    if: ending or not any(planet_row)
    do:
      - abort: take_turns
