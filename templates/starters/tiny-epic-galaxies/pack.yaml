# Every .yaml file in this folder is part of the pack. Split them up however you like.
format: 1
title: My Game
# For satellites and super weapons, extend tiny-epic-galaxies-satellites instead.
extends: [tiny-epic-galaxies]

scenarios:
  rival_empires:
    title: Rival Empires
    players: 2-5
    do:
      - play_game

  solo:
    title: Against the Swarm
    # A seat that the rules play, after the one player's.
    scripted_seats: [The Swarm]
    do:
      - play_solo: the_swarm
