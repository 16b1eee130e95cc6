tests:
  evening:
    like: at_home
    start:
      - set: {unrested: true}
      - night

  supper_heals_and_sleep_restores:
    rules: [night.eat, night.energy]
    like: evening
    given:
      - set: {me.health: 7, me.terror: 2, me.energy: 2}
    then:
      - take: pass
      - expect: me.food == 2 and me.health == 8 and me.terror == 1 and me.energy == 6

  fasting_leaves_you_exhausted:
    rules: [night.eat, night.energy]
    like: evening
    then:
      - take: [fast, pass]
      - expect: me.food == 3 and me.health == 9 and me.energy == 4

  hunger_with_no_energy_wounds:
    rules: [night.eat]
    like: evening
    given:
      - set: {me.food: 0, me.energy: 0}
    then:
      - expect: me.health == 8 and me.energy == 4

  the_exhausted_regain_four:
    rules: [night.energy, character.exhausted]
    like: evening
    given:
      - set: {me.energy: 1}
    then:
      - take: pass
      - expect: me.energy == 5

  food_can_be_shared_at_supper:
    rules: [character.trade]
    like: evening
    players: 2
    given:
      - set: {mate.food: 0}
    then:
      - take: [share_food, pass]
      - expect: players.food == [1, 0] and mate.energy == 6

  with_experience:
    like: at_home
    given:
      - set: {me.experience: 40}
    start:
      - advance

  a_card_is_one_of_three:
    rules: [night.buy-card]
    like: with_experience
    given:
      - move: [lunge, feint, parry]
        to: me.combat_pool
    then:
      - take: buy_combat_card
      - offered: [lunge, feint, parry]
      - pick: feint
      - expect: feint in me.combat_deck and count(me.combat_deck) == 16
      - expect: lunge in me.combat_pool and me.experience == 38
      - hidden: [lunge, parry]
        from: 1

  a_point_costs_more_the_fuller_its_pair:
    rules: [night.buy-attribute]
    like: with_experience
    given:
      - set: {me.practicality: 0, me.aggression: 4}
    then:
      - take: Raise spirituality to 1 (2 experience)
      - take: Raise practicality to 1 (4 experience)
      - take: Raise spirituality to 2 (6 experience)
      - take: Raise empathy to 1 (10 experience)
      - take: Raise empathy to 2 (10 experience)
      - expect: me.experience == 8 and me.spirituality == 2 and me.empathy == 2
      - cannot_take: buy_point
        with: spirituality

  skills_are_the_points_past_two:
    rules: [night.buy-skill]
    like: with_experience
    start:
      - advance
      - encounter: boar
    then:
      - take: buy_skill
        with: fury
      - expect: me.aggression == 3 and me.experience == 34
      - cannot_pick: [fury, menace]
      - take: buy_skill
        with: grit
      - expect: me.aggression == 4 and me.experience == 26
      - take: [pass, keep]
      - expect: pool == 2

  a_skill_needs_two_points_first:
    rules: [night.buy-skill]
    like: with_experience
    given:
      - set: {me.aggression: 1}
    then:
      - cannot_take: buy_skill

  a_deck_is_rebuilt_but_never_below_fifteen:
    rules: [night.decks]
    like: with_experience
    given:
      - move: lunge
        to: me.spare_cards
    then:
      - cannot_take: [thin_combat_deck, thin_diplomacy_deck]
      - take: [restore_card, thin_combat_deck]
      - pick: jab
      - expect: count(me.combat_deck) == 15 and lunge in me.combat_deck
      - cannot_take: thin_combat_deck
      - can_take: restore_card

  the_sane_dream_and_the_insane_have_nightmares:
    rules: [night.dream, character.insane]
    like: two_at_home
    given:
      - set: {mate.terror: 6}
    start:
      - dream
    then:
      - not_logged: dream
      - do:
          - set: {players.location: 102}
          - dream
      - logged: A dream comes to Ada.
      - logged: A nightmare comes to Bram.
      - at: sleep.nightmare
