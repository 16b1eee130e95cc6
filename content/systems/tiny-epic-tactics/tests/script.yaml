scenarios:
  raid:
    players: 1-2
    scripted_seats: [The Raiding Party]
    map: yard
    do:
      - play_game

tests:
  a_dummy_on_c3:
    scenario: raid
    given:
      - start_party_at: {ground: yard.C3, side: you, units: dummy}
  waiting:
    like: a_dummy_on_c3
    given:
      - win_by_surviving: 5

  the_players_win_together:
    rules: [enemy.team]
    like: a_dummy_on_c3
    players: 2
    given:
      - start_party_at: {ground: yard.C2, side: "players[2]", units: dummy}
      - send_enemies: {units: dummy, at: yard.J9}
      - win_by_reaching: yard.sun
    then:
      - pick: parry
      - pick: parry
      - take: pass
        by: 1
      - take: move
        by: 2
      - pick: yard.D2
      - winners: [1, 2]
  and_lose_together:
    rules: [enemy.team, goal.out]
    like: waiting
    given:
      - set: {you.party.health: 1}
      - send_enemies: {units: guard, at: yard.D3}
      - destroy: every(tactic)
    then:
      - take: pass
      - ending: defeat

  quiet:
    like: waiting
    given:
      - destroy: every(tactic)
  a_wave_arrives_in_its_round:
    rules: [enemy.arrives]
    like: quiet
    given:
      - send_enemies: {units: dummy, at: yard.J9, round: 2}
    then:
      - take: pass
      - expect: not any(enemies)
      - take: pass
      - logged: Dummy enters at J9
  the_enemy_has_three_actions_for_each_player:
    rules: [enemy.actions]
    like: quiet
    players: 2
    given:
      - start_party_at: {ground: yard.A1, side: "players[2]", units: dummy}
      - send_enemies:
          units: [dummy, dummy, dummy, dummy, dummy, dummy, dummy]
          at: yard.J9
    start:
      - set_up
      - take_actions:
        by: the_last_seat
    then:
      - expect: count(enemies.deeds) == 6
  the_enemy_holds_no_tactics:
    rules: [enemy.no-tactics]
    like: waiting
    given:
      - send_enemies: {units: dummy, at: yard.J9}
    then:
      - pick: parry
      - take: pass
      - expect: [not any(the_last_seat.hand), count(tactic_deck) == 7]

  the_enemy_attacks_the_weakest:
    rules: [enemy.attacks]
    like: quiet
    given:
      - start_party_at: {ground: yard.C3, side: you, units: goat}
      - set: {last(you.party).health: 9}
      - send_enemies: {units: archer, at: yard.E3}
    start:
      - set_up
      - take_actions:
        by: the_last_seat
    dice: [power, power, power, power, power, power]
    then:
      - pick: yard.C2
      - expect: you.party.health == [10, 3]
  the_enemy_closes_in_and_then_stays:
    rules: [enemy.moves]
    like: quiet
    given:
      - send_enemies: {units: guard, at: yard.G3}
    then:
      - take: pass
      - expect: ["enemies.space == [yard.D3]", "you.party.health == [4]"]
  an_enemy_with_a_goal_makes_for_it:
    rules: [enemy.moves]
    like: quiet
    given:
      - send_enemies: {units: guard, at: yard.G3}
      - win_by_reaching: {ground: yard.J9, side: the_last_seat}
    then:
      - take: pass
      - ending: defeat
  a_guarded_unit_stays_put:
    rules: [enemy.guarded]
    like: quiet
    given:
      - send_enemies: {units: guard, at: yard.J9}
      - send_enemies: {units: dummy, at: yard.J1}
      - win_by_defeating: guard
    then:
      - take: pass
      - expect: [first(enemies).space == yard.J9, last(enemies).space != yard.J1]
  the_enemy_never_pays_to_recover:
    rules: [enemy.thrift]
    like: quiet
    given:
      - send_enemies: {units: guard, at: yard.D3}
    start:
      - set_up
      - weaken: enemies
      - counter: {unit: first(enemies), against: first(you.party)}
        by: the_last_seat
      - start_turn:
        by: the_last_seat
    then:
      - expect: units.health == [10, 10]
