tests:
  an_inlet_and_tents:
    given:
      - lay: inlet in valley
      - move: copies(blue_tent) to you.tents
      - move: copies(red_tent) to players[2].tents
    start: [turn]

  a_tile_goes_only_where_its_edges_match:
    like: an_inlet_and_tents
    given:
      - move: spit to pile
    then:
      - can_pick: placement(0, -1, 0)
      - can_pick: placement(1, 0, 270)
      - cannot_pick: placement(0, -1, 180)
      - cannot_pick: placement(2, 0, 270)

  a_closed_region_pays_its_leader_and_sends_tents_home:
    like: an_inlet_and_tents
    given:
      - move: heronry to pile
    then:
      - pick: placement(0, -1, 180)
      - pick: regions(heronry) where terrain == lake
      - expect: [you.points == 2 + 2, count(you.tents) == 4]

  leaders_who_tie_both_score:
    like: an_inlet_and_tents
    given:
      - claim: first(regions(inlet) where terrain == lake) with first(players[2].tents)
      - move: heronry to pile
    then:
      - pick: placement(0, -1, 180)
      - pick: regions(heronry) where terrain == lake
      - expect: all(players, points == 4)

  a_tent_stays_in_a_region_that_is_open:
    like: an_inlet_and_tents
    given:
      - move: spit to pile
    then:
      - pick: placement(0, -1, 0)
      - pick: regions(spit) where terrain == lake
      - expect: [you.points == 0, count(you.tents) == 3]

  a_tile_that_fits_nowhere_goes_back_in_the_box:
    given:
      - lay: tarn in valley
      - lay: copies(tarn)[2] in valley
        at: placement(0, -1, 180)
      - move: inlet to pile
    start: [turn]
    then:
      - expect: [count(valley) == 2, not any(pile)]
      - logged: Inlet fits nowhere
