format: 1
title: Rule tests
extends: [..]

scenarios:
  drill:
    players: 2-5
    do:
      - play_game
  solo_drill:
    scripted_seats: [The Drone]
    do:
      - play_solo: drone

effects:
  station:
    description: Takes a ship from a player's home to a step of an orbit.
    takes:
      at: world
      step: {type: number, default: 0}
      seat: {type: number, default: 1}
    result: ship
    do:
      - set:
          result: first(players[seat].home)
      - enter_orbit: {ship: result, world: at}
      - set: {result.progress: step}

  touch_down:
    description: Takes a ship from a player's home to a planet's surface, and uses no power.
    takes:
      at: planet
      seat: {type: number, default: 1}
    result: ship
    do:
      - set:
          result: first(players[seat].home)
      - move: result
        to: at.surface
      - set: {result.site: at}

  lay_known_row:
    do:
      - move: planet_row + planet_deck
        to: none
      - move: [ore, hymn, agora, mint]
        to: planet_row
      - move: spare
        to: planet_deck

  lay_table:
    do:
      - set: {active_player: you, first_player: you}
      - for_each: player
        in: players
        do:
          - found_empire:
            by: player
      - set: {others.culture: 0}
      - lay_out_row
      - lay_known_row

  lay_solo_table:
    takes: {rogue: rogue}
    do:
      - set_up_solo: rogue
      - lay_known_row
      - set: {active_player: the_rogue, you.energy: 0, you.culture: 0}

tests:
  table:
    description: The first player's turn. Nobody else has the culture to follow.
    scenario: drill
    given:
      - lay_table
    start:
      - turn

  solo_table:
    description: The rogue's turn, of two dice. The player has nothing to pay with.
    scenario: solo_drill
    given:
      - lay_solo_table: drone
    start:
      - turn:
        by: the_rogue
