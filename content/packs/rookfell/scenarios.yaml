scenarios:
  three_flags:
    title: Three Flags on Rookfell
    text: The standard game, around a hill fort and its ballista.
    players: 2-4
    map: rookfell
    do:
      - play_game

  low_tide:
    title: Low Tide at the Abbey
    text: The standard game, among moats and broken towers.
    players: 2-4
    map: drowned_abbey
    do:
      - play_game

  sworn_companies:
    title: Sworn Companies
    text: Two teams of two. Partners sit opposite, hold ground together and add their scores.
    players: 4
    map: rookfell
    do:
      - form_teams
      - play_game
    abilities:
      - instead_of: look_for_end
        says: The end is triggered when 2 flags have been taken, or when a team has no units.
        do:
          - trigger_end:
            if: count(players.flags) >= 2 or any(players, not any(partners(it).party))
      - instead_of: finish_game
        says: When the game ends, partners add their scores, and the higher total wins.
        do:
          - for each captain in first(players, 2):
              - let:
                  company: partners(captain)
                  score: team_points(captain)
              - say: "{{ company | listed }} score {{ score }}."
          - win: highest(players, team_points(it))

  last_side_standing:
    title: Last Side Standing
    text: No flags and no healing in villages. The tide comes in until one party is left.
    players: 2-4
    map: drowned_abbey
    do:
      - play_game
    abilities:
      - instead_of: set_out_flags
        says: Set out no flags.
        do:
          - say: The flags stay furled, and the tide has turned.
      - instead_of: visit_village
        says: A village refills a unit's <ammo> and <mana>, but does not heal it.
        do:
          - refill: unit
      - when: start_turn
        says: >-
          As your turn starts, the tide deals 2 damage to each unit that is farther from
          the abbey's altar than 11 spaces, less the number of the round.
        do:
          - flood: actor.party where distance(space, first(area('sun_trigger'))) > dry_ground
            by: actor
      - instead_of: look_for_end
        says: The end of the game is never triggered in the usual way.
        do: []
      - when: capture
        says: The last player who has any units wins.
        if: count(players where any(party)) == 1
        do:
          - win: players where any(party)

  the_door:
    title: The Door Is Shut
    text: For one. Brannoch has taken the fort and will not give it back. Capture him.
    scripted_seats: [The Garrison]
    map: rookfell
    do:
      - start_party_at: rookfell.southwest
      - send_enemies:
          units: [brannoch, corvin, orrin, old_tusk]
          at: rookfell.sun
      - send_enemies: {units: greymantle, at: rookfell.northeast, round: 2}
      - win_by_defeating: brannoch
      - end_after_round: 10
      - play_game

  vigil:
    title: Vigil at the Abbey
    text: For two, together. Drive the wreckers from the nave, and keep it for four turns.
    players: 2
    scripted_seats: [The Wrecking Crew]
    map: drowned_abbey
    do:
      - start_party_at:
          ground: drowned_abbey.southwest
          side: players[1]
      - start_party_at:
          ground: drowned_abbey.southeast
          side: players[2]
      - send_enemies:
          units: [maud, wren, sabeth, old_tusk]
          at: drowned_abbey.sun
      - send_enemies:
          units: [ysolde, nettle, greymantle]
          at: drowned_abbey.E1
          round: 2
      - send_enemies:
          units: [orrin]
          at: drowned_abbey.E10
          round: 4
      - win_by_holding: {ground: drowned_abbey.sun, turns: 4}
      - end_after_round: 10
      - play_game

terms:
  partners(player): players where team == player.team
  team_points(player): sum(partners(player), points(it))
  dry_ground:
    description: How far from the abbey's altar a unit is safe from the tide.
    is: 11 - round

effects:
  form_teams:
    says: Seats 1 and 3 are partners, and so are seats 2 and 4.
    log: Seats 1 and 3 stand against seats 2 and 4.
    do:
      - for each player in players:
          - set: {player.team: player.seat % 2}

  flood(unit):
    log: "The tide reaches {{ unit }}."
    do:
      - damage: {amount: 2, to: unit}
