state:
  ending: flag
  last_turns: {type: number, name: Last turns to come}

terms:
  points(player):
    description: What a player would score if the game ended now.
    is: >-
      points_a_flag * count(player.flags)
      + points_a_survivor * count(player.party)
      + points_a_captive * count(player.captives)
      + points_a_village * count(player.party where space.terrain == village)

effects:
  check_for_end:
    description: The last step of every turn.
    do:
      - lose: {last_turns: 1}
        if: ending
      - if not ending: look_for_end
      - abort: take_turns
        if: ending and last_turns == 0

  look_for_end:
    description: A scenario that ends in another way replaces this.
    do:
      - trigger_end:
        if: any(players, not any(party)) or count(players.flags) >= count(players) - 1

  trigger_end:
    description: Gives every other player one more turn.
    log: The end is near. Every other player has one more turn.
    do:
      - set:
          ending: true
          last_turns: count(players) - 1

  finish_game:
    description: Scores the game, and breaks ties. A scenario may replace this.
    goal: true
    do:
      - for each player in players:
          - let score: points(player)
          - say: "{{ player }} scores {{ score }}."
      - let:
          by_points: highest(players, points(it))
          by_survivors: highest(by_points, count(party))
          by_captives: highest(by_survivors, count(captives))
          by_flags: highest(by_captives, count(flags))
      - win: highest(by_flags, sum(party.health))
