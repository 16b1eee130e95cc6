effects:
  #: The whole game for two to five. A scenario needs no other step.
  play_game:
    - set_up
    - take_turns
    - finish_game

  #: Founds the empires, lays out the planets and deals the missions.
  set_up:
    - pick_first_player
    - phase found_empire for players
    - lay_out_row
    - deal_missions

  found_empire:
    - set you.energy to starting_energy
    - set you.culture to starting_culture
    - build_ships you.mat.ships[1]

  #: Shuffles the planets and deals the row. Use it with `when` to set up more.
  lay_out_row:
    - shuffle every(planet) into planet_deck
    - move top(planet_deck, min(count(players) + spare_planets, longest_row)) to planet_row

  deal_missions:
    - shuffle every(mission) into mission_deck
    - deal_and_keep_one(missions_seen, mission_deck)
