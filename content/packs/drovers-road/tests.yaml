tests:
  on_the_green:
    scenario: market_day
    given:
      - muster: {bands: [gatekeepers], area: west_lane, facing: east}
      - muster: {bands: [bullhands], area: east_lane, facing: west}
      - take_seats
      - set: {armies.strategy: hold}
      - place: aldous
        at: point(10, 18)
      - place: berrin
        at: point(20, 18)
    start:
      - do_deeds

  rally_ends_beside_the_mark:
    like: on_the_green
    given:
      - set: {aldous.order: rally, aldous.mark: berrin}
    then:
      - expect: ["touching(aldous, berrin)", not aldous.order]

  pitch_in_goes_for_the_foe_nearest_the_mark:
    like: on_the_green
    given:
      - place: marl
        at: point(10, 8)
      - place: nesta
        at: point(10, 38)
      - place: berrin
        at: point(20, 42)
      - place: cuddy
        at: point(2, 2)
      - set: {aldous.order: pitch_in, aldous.mark: berrin}
    then:
      - expect: aldous.point == point(10, 27)

  the_toll_house_need_only_last_fourteen_rounds:
    scenario: last_stand
    then:
      - take: [pass, pass]
      - pick: hold
      - pick: hold
      - take: pass
        until: round == 14
      - ending: none
      - take: [pass, pass]
      - winners: 1

  the_needle_need_only_last_twenty_rounds:
    scenario: narrow_pass
    then:
      - take: [pass, pass]
      - pick: hold
      - pick: hold
      - take: pass
        until: round == 20
      - ending: none
      - take: [pass, pass]
      - winners: 1
