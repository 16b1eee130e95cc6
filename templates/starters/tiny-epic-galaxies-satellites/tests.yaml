# Run these with: tablewright test
tests:
  the_siphon_steals_energy:
    given:
      - set: {next_player.energy: 4}
      - move: star_siphon
        to: weapon
      - move: first_satellite
        to: you.satellites_won
    start:
      - turn
    then:
      - take: fire
      - expect: you.energy == 3 and next_player.energy == 1
