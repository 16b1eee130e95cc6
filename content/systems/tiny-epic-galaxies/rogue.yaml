# The solo game. The rogue is the last seat: a scenario adds it with `scripted_seats`.
kinds:
  rogue:
    name: Rogue galaxy
    like: mat
    layout: rogue
    back: rogue_back
    fields:
      difficulty: number from 1 to 5
      #: What its colony die does at each level, from 1 to 5. `you` is the rogue.
      actions:
        type: table of steps
        says: >-
          {% for level, action in value | items %}Colony die at level {{ level }}: {{ action }}

          {% endfor %}

zones:
  rogue_galaxy: {holds: rogue}

terms:
  the_rogue:
    is: last(players)
    says: the rogue
  the_player:
    is: first(players)
    says: the player
  #: The rogue's ship that is nearest to the end of an orbit.
  its_best_ship:
    pick: your_orbiters
    prefer: progress - site.track
    says: its ship nearest the end
  the_players_best_ship:
    pick: rival_orbiters
    prefer: progress
    says: the player's furthest ship
  next_orbit: first(open_worlds where not any(orbit, owner == you))
  rogue_can_use(face): >-
    any(you.home) and next_orbit if face == move
    else face == colony or can_use(face, 0)
  #: Every number that a rogue's colony die can change.
  state_of_play: >-
    players.energy + players.culture + players.points + players.level
    + players.fleet.progress + each(players, count(home))

effects:
  #: The whole game for one. A scenario needs no other step.
  play_solo(rogue):
    - set_up_solo rogue
    - take_turns
    - end defeat

  set_up_solo(rogue):
    - set first_player to the_player
    - set the_rogue.rogue to true
    - set the_rogue.mat to rogue
    - move rogue to rogue_galaxy
    - found_empire by the_player
    - build_ships rogue_ships by the_rogue
    - lay_out_row

  rogue_turn:
    - repeat you.mat.dice[you.level]: rogue_die
    - check_rogue_energy
    - if you.culture == you.mat.cap:
        - say: "{{ you }} is full of culture, and takes an extra turn."
        - repeat extra_turn_dice: rogue_die
        - set you.culture to 0

  rogue_die:
    - throw_die as face
    - say: "{{ you }} rolls {{ face }}."
    - may: rogue_die
      by: the_player
      cost: {the_player.energy: 1, the_player.culture: 1}
      ask: "{{ you }} has rolled {{ face }}. Make it roll again?"
      text: Force a reroll, for 1 energy and 1 culture
      prefer: -1
      else:
        - if rogue_can_use(face):
            - let was: state_of_play
            - rogue_action face
            - if face != colony or idle_colony_die_can_be_followed or state_of_play != was:
                - offer_to_follow face

  rogue_action(face):
    - if face == move: launch
    - if face in [energy, culture]: take_action face
    - if face in [diplomacy, economy]: advance_all face
    - if face == colony: run you.mat.actions[you.level]

  #: The rogue's move.
  launch:
    needs: any(you.home) and next_orbit
    says: launch a ship
    do: enter_orbit(first(you.home), next_orbit)

  advance_all(route is world.symbol):
    says: "advance all its ships in {{ route }} orbits"
    do: advance(your_orbiters where site.symbol == route)

  check_rogue_energy:
    needs: you.energy == you.mat.cap
    log: "{{ you }} is full of energy."
    do:
      - set you.energy to 0
      - upgrade

rules:
  rogue_reaches_last_level:
    when: upgrade
    if: actor.rogue and actor.level == last_level
    do: end defeat

  sudden_end:
    instead_of: trigger_end
    if: the_rogue.rogue
    do:
      - if you.rogue: end defeat
      - win the_player
