# A map marks its start groups as the areas northwest, northeast, southeast and southwest.
state:
  free_corners: list of start_corner

terms:
  opposite(corner is start_corner): >-
    southeast if corner == northwest else southwest if corner == northeast
    else northwest if corner == southeast else northeast

effects:
  #: The whole game. A scenario needs no other step.
  play_game:
    - set_up:
      says: Set up by the usual rules, where this sheet does not say otherwise.
    - take_turns:
      says: Take turns as usual.
    - finish_game:
      says: If the game ends with no other winner, the highest score wins.

  #: Deals parties and tactics, and has the players place their units.
  set_up:
    - pick_first_player
    - set_out_flags
    - phase raise_party for players
    - set free_corners to every(start_corner)
    - phase place_party
    - deal_tactics

  raise_party:
    - recruit every(fighter)
    - recruit every(rogue)
    - recruit every(wizard)
    - recruit every(beast)
    - say: "{{ you }} leads {{ you.party | listed }}."

  recruit(candidates is list of unit):
    - choose: unit
      from: lowest(candidates where not zone, count(copies(it) where it in scenario_units))
      by: chance
    - move unit to you.party

  place_party:
    - choose: corner from free_corners
      ask: In which corner does your party start?
    - if count(players) == 2:
        - choose: pair from you.party
          count: 2
          ask: "Which two start in the {{ corner }}? The others start opposite."
        - fill_corner(corner, pair)
        - fill_corner(opposite(corner), you.party - pair)
      else: fill_corner(corner, you.party)

  fill_corner(corner is start_corner, group is list of unit):
    log: "{{ you }} places {{ group | listed }} in the {{ corner }}."
    do:
      - free_corners loses corner
      - for each unit in group:
          - choose: start from area(corner) where not any(occupants)
            ask: "Where does {{ unit }} start?"
          - move unit to start

  deal_tactics:
    - shuffle every(tactic) into tactic_deck
    - deal_and_keep_one(tactics_seen, tactic_deck)
    - shuffle tactic_deck
