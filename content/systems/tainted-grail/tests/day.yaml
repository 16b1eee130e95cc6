tests:
  each_acts_once_a_round_and_a_pass_is_final:
    rules: [day.rounds]
    like: two_at_home
    given:
      - set: {mate.location: 102}
    then:
      - take: Mend
        by: 1
      - take: travel
        with: isle.101
        by: 2
      - take: regroup
      - pick: mate
      - pick: []
      - take: pass
        by: 2
      - take: Mend
        by: 1
      - expect: party == [me] and waiting == [me]
      - take: pass
      - asked: none

  a_party_splits_a_cost_as_it_likes:
    rules: [party.form]
    like: two_at_home
    then:
      - take: share_by_hand
      - take: travel
        with: isle.102
      - share: {mate: 2}
      - expect: all(players, location == 102) and me.energy == 6 and mate.energy == 4

  a_cost_falls_on_those_who_can_bear_it:
    rules: [party.form]
    like: two_at_home
    given:
      - set: {me.energy: 0}
    then:
      - take: travel
        with: isle.102
      - expect: all(players, location == 102) and mate.energy == 4

  harms_reach_all_and_rewards_are_shared:
    rules: [party.effects, action.explore]
    like: two_at_home
    then:
      - take: explore
      - at: home.yard
      - expect: players.energy == [5, 5]
      - take: dig
      - expect: players.energy == [4, 4] and players.health == [8, 8]
      - expect: players.wealth == [3, 2]
      - can_take: explore

  one_member_may_meet_a_test_for_all:
    rules: [action.explore]
    like: two_at_home
    dice: [3, 4]
    then:
      - take: explore
      - cannot_take: sneak
      - take: climb
      - at: home.yard
      - take: climb
      - at: home.loft

  travel_follows_the_keys:
    rules: [action.travel]
    like: at_home
    given:
      - lay_out: isle.106
    then:
      - cannot_take: travel
        with: isle.106
      - take: travel
        with: isle.103
      - expect: me.location == 103 and me.energy == 5
      - cannot_take: travel
        with: isle.106

  nobody_travels_without_energy:
    rules: [action.travel]
    like: at_home
    given:
      - set: {me.energy: 0}
      - gain_secret: old_song
    then:
      - asked: 1
      - cannot_take: [travel, explore]

  arriving_reveals_what_is_in_range:
    rules: [action.reveal]
    like: at_home
    then:
      - expect: not on_map(106)
      - take: travel
        with: isle.102
      - expect: on_map(106) and not on_map(105)

  an_arrival_effect_reaches_the_party:
    rules: [action.arrive]
    like: two_at_home
    then:
      - take: travel
        with: isle.103
      - expect: players.terror == [1, 1]

  a_location_action_is_paid_and_rewarded_once:
    rules: [action.location]
    like: two_at_home
    then:
      - take: Fish (2 energy)
      - expect: players.energy == [5, 5] and sum(players.food) == 6
      - expect: isle.101.time_tokens == 1
      - cannot_take: location_action
      - take: travel
        with: isle.102
      - take: [Hunt, keep, keep]
      - expect: enemy == rat and party == players

  lighting_costs_its_price_for_each_character:
    rules: [action.inspect, action.relight]
    like: at_home
    players: 3
    given:
      - set: {isle.101.dial: 2}
    then:
      - take: Relight the menhir (9 energy, 3 magic)
      - expect: sum(players.energy) == 9 and sum(players.magic) == 0
      - expect: isle.101.dial == 6

  lighting_needs_everyone_and_looking_is_free:
    rules: [action.inspect]
    like: two_at_home
    given:
      - set: {mate.location: 102}
    then:
      - cannot_take: light_the_menhir
      - take: inspect_the_menhir
      - logged: pay 6 energy and 2 magic
      - expect: me.energy == 6 and waiting == players

  a_menhir_may_ask_for_more:
    rules: [action.inspect]
    like: at_home
    given:
      - go_to: 103
    start:
      - daytime
      - gain_secret: old_song
      - set: {me.passed: false}
      - daytime
    then:
      - cannot_take: light_the_menhir
      - take: [pass, light_the_menhir]
      - expect: menhir_lit(103) and on_map(107)

  the_owner_pays_part_of_a_personal_action:
    rules: [action.character]
    like: two_at_home
    given:
      - set: {me.health: 5, me.energy: 1}
    then:
      - take: Mend
      - expect: me.health == 6 and players.energy == [0, 5]
      - cannot_take: personal_action
      - take: explore
      - cannot_take: personal_action

  the_owner_cannot_leave_it_all_to_others:
    rules: [action.character]
    like: two_at_home
    then:
      - take: [share_by_hand, Mend]
      - cannot_pick: 0
      - share: {me: 1, mate: 1}
      - expect: players.energy == [5, 5]

  items_skills_and_secrets_give_actions:
    rules: [action.cards]
    like: at_home
    given:
      - take: [bread, old_song]
      - move: grit
        to: me.skills
      - set: {me.terror: 1}
    then:
      - take: [Eat the bread, Sing, Steel yourself]
      - expect: me.food == 4 and me.magic == 3 and me.terror == 0
      - expect: not has(bread) and first(item_deck) == bread
