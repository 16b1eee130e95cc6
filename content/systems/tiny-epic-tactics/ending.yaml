state:
  ending: flag
  last_turns: {type: number, name: Last turns to come}

terms:
  #: What a player would score if the game ended now.
  points(player): >-
    points_a_flag * count(player.flags)
    + points_a_survivor * count(player.party)
    + points_a_captive * count(player.captives)
    + points_a_village * count(player.party where space.terrain == village)

effects:
  #: The last step of every turn.
  check_for_end:
    - if ending: last_turns loses 1
    - if not ending: look_for_end
    - if ending and last_turns == 0: abort take_turns

  #: A scenario that ends in another way replaces this.
  look_for_end:
    - if any(players, not any(party)) or count(players.flags) >= count(players) - 1: trigger_end

  #: Gives every other player one more turn.
  trigger_end:
    log: The end is near. Every other player has one more turn.
    do:
      - set ending to true
      - set last_turns to count(players) - 1

  #: Scores the game, and breaks ties. A scenario may replace this.
  finish_game:
    goal: true
    do:
      - for each player in players:
          - let score: points(player)
          - say: "{{ player }} scores {{ score }}."
      - let by_points: highest(players, points(it))
      - let by_survivors: highest(by_points, count(party))
      - let by_captives: highest(by_survivors, count(captives))
      - let by_flags: highest(by_captives, count(flags))
      - win highest(by_flags, sum(party.health))
