# Run these with: tablewright test
tests:
  gossip_steals_a_culture:
    given:
      - set: {next_player.culture: 3}
    start:
      - use_power: gossip
    then:
      - expect: you.culture == 1 and next_player.culture == 2
