effects:
  play_game:
    description: The whole game for two to five. A scenario needs no other step.
    do:
      - set_up
      - take_turns
      - finish_game

  set_up:
    description: Founds the empires, lays out the planets and deals the missions.
    do:
      - pick_first_player
      - phase: found_empire for players
      - lay_out_row
      - deal_missions

  found_empire:
    - set:
        you.energy: starting_energy
        you.culture: starting_culture
    - build_ships: you.mat.ships[1]

  lay_out_row:
    description: Shuffles the planets and deals the row. Use it with `when` to set up more.
    do:
      - move: every(planet) to planet_deck
      - shuffle: planet_deck
      - move: top(planet_deck, min(count(players) + spare_planets, longest_row))
        to: planet_row

  deal_missions:
    - move: every(mission) to mission_deck
    - shuffle: mission_deck
    - deal_and_keep_one: {cards: missions_seen, pile: mission_deck}
