tests:
  a_fast_enemy_allows_two_cards:
    rules: [combat.traits]
    like: at_home
    given:
      - stack: copies(flurry)
    start:
      - encounter: hare
    then:
      - take: [keep, play_card, play_card]
      - expect: flurry in me.hand
      - cannot_take: play_card

  other_traits_strike_first_or_hinder_escape:
    rules: [combat.traits]
    like: at_home
    start:
      - encounter: wight
    then:
      - take: keep
      - pick: jab
      - expect: me.terror == 1 and count(me.hand) == 2
      - take: escape
      - expect: me.energy == 4

  playing_nothing_gives_the_enemy_an_opening:
    rules: [combat.idle]
    like: facing_the_boar
    then:
      - take: [keep, pass]
      - expect: me.health == 9 - 2 - 1 and count(me.hand) == 4

  reaching_the_value_wins_before_the_attack:
    rules: [combat.win]
    like: two_at_home
    start:
      - encounter: rat
    then:
      - take: [keep, keep]
      - pick: me
      - take: [play_card, pass, play_card]
      - asked: none
      - expect: players.health == [8, 9] and players.experience == [1, 1]
      - expect: sum(players.food) == 6

  markers_added_in_the_attack_can_win:
    rules: [combat.win]
    like: at_home
    given:
      - stack: [thorns]
    start:
      - encounter: rat
    then:
      - take: keep
      - pick: thorns
      - take: pass
      - asked: none
      - expect: me.health == 8 and me.experience == 1

  the_pool_picks_the_attack:
    rules: [combat.attack]
    like: facing_the_boar
    then:
      - take: [keep, play_card, pass]
      - expect: me.health == 8
      - take: [play_card, pass]
      - expect: me.health == 5

  one_escapes_and_the_other_fights_on:
    rules: [combat.escape]
    like: two_at_home
    start:
      - encounter: rat
    then:
      - take: [keep, keep]
      - pick: me
      - take: escape
      - expect: me.energy == 5 and me.health == 7
      - take: [play_card, pass, play_card]
        by: 2
      - expect: players.experience == [0, 1]

  craftable_loot_is_the_first_that_turns_up:
    rules: [combat.craftable]
    like: at_home
    given:
      - move: [rope, club, spear]
        to: item_deck
    start:
      - draw_craftable
    then:
      - expect: me.items == [rope] and count(item_deck) == 3

  cards_may_follow_the_one_that_fills_the_pool:
    rules: [combat.win]
    like: at_home
    given:
      - stack: [lunge, flurry]
    start:
      - encounter: gilded_toad
    then:
      - take: keep
      - pick: lunge
      - expect: beaten and fighting
      - pick: flurry
      - expect: me.reputation == 5

  a_full_pool_does_not_excuse_playing_nothing:
    rules: [combat.idle]
    like: at_home
    given:
      - set: {me.aggression: 3}
      - move: fury
        to: me.skills
    start:
      - encounter: rat
    then:
      - take: [keep, pass]
      - expect: me.health == 7 and me.experience == 1
