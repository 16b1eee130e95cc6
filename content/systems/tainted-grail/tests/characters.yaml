tests:
  a_character_starts_as_their_card_and_tray_say:
    rules: [character.sheet, character.decks]
    then:
      - take: pass
      - pick: ada
      - expect:
          - me.aggression == 2 and me.empathy == 0 and me.courage == 1
          - me.caution == 1 and me.practicality == 1 and me.spirituality == 0
          - me.energy == 6 and me.health == 9 and me.terror == 0
          - me.food == 3 and me.wealth == 1 and me.magic == 2
          - me.reputation == 0 and me.experience == 0
          - me.combat_deck == copies(jab) and me.diplomacy_deck == copies(nod)
          - count(me.combat_pool) == 25 and count(me.combat_pool where it is cross) == 10
          - count(me.diplomacy_pool) == 25 and count(me.diplomacy_pool where it is wink) == 15
      - can_take: Mend

  a_negative_trait_works_by_itself:
    rules: [character.sheet]
    like: at_home
    start:
      - go_to: 103
      - nightfall
    then:
      - expect: me.wealth == 0

  the_variant_lets_anyone_take_any_tray:
    rules: [character.any-tray]
    then:
      - take: [allow_any_tray, pass]
      - pick: ada
      - offered: [rust, sea, moss, ash]
      - pick: ash
      - expect: me.health == 7 and me.combat_deck == copies(ash_jab)
      - expect: me.combat_pool - copies(hook) == []

  a_character_with_no_tray_takes_a_free_one:
    rules: [character.any-tray]
    players: 2
    then:
      - take: pass
      - pick: dov
      - pick: ada
      - offered: [sea, moss, ash]
        by: 1

  wounds_drag_energy_down:
    rules: [character.energy-cap]
    like: at_home
    start:
      - damage: 5
    then:
      - expect: me.energy == 4
      - do:
          - gain: {me.energy: 3}
      - expect: me.energy == 4

  exhaustion_panic_and_insanity_have_thresholds:
    rules: [character.exhausted, character.panic, character.insane]
    like: at_home
    start:
      - set: {me.health: 5, me.energy: 2, me.terror: 5}
    then:
      - expect: not (exhausted(me) or panicking(me) or insane(me))
      - do:
          - set: {me.energy: 1, me.terror: 6}
          - take_stock
      - expect: exhausted(me) and panicking(me) and insane(me)
      - logged: Ada is exhausted
      - logged: Ada is panicking
      - logged: Ada is going insane

  the_insane_travel_dearly:
    rules: [character.insane]
    like: at_home
    given:
      - set: {me.terror: 6}
    then:
      - can_take: Explore (2 energy)
      - take: travel
        with: isle.102
      - expect: me.energy == 4

  no_health_ends_a_fight:
    rules: [character.dying]
    like: at_home
    given:
      - set: {me.health: 1}
    start:
      - encounter: boar
    then:
      - take: [keep, play_card, pass]
      - asked: none
      - logged: Ada escapes from Boar.
      - not_logged: opportunity

  a_lone_dying_character_dies_on_a_one:
    rules: [character.dying, character.death]
    like: at_home
    given:
      - set: {me.health: 0}
      - gain_secret: old_song
    dice: [2, 1]
    then:
      - take: Sing
      - ending: none
      - take: Sing
      - ending: defeat

  bram_is_about_to_die:
    like: two_at_home
    given:
      - set: {party: mate}
      - go_to: 103
      - take: [rope, old_song, true_name]
        by: mate
      - set: {mate.health: 0}
    dice: [2]

  a_new_character_takes_the_place_of_the_dead:
    rules: [character.dying, character.death, character.estate]
    like: bram_is_about_to_die
    then:
      - take: travel
        with: isle.103
      - take: pass
        by: 2
      - offered: [cora, dov]
      - pick: cora
      - expect: bram in fallen and mate.location == 101 and mate.health == 9
      - expect: mate.spirituality == 2 and mate.practicality == 0
      - expect: mate.combat_deck == copies(moss_jab)
      - expect: me.secrets == [old_song] and not anyone_has(true_name)
      - expect: isle.103.left_behind == [rope]
      - take: pick_up
      - expect: rope in me.items

  the_last_of_four_is_dying:
    like: at_home
    players: 4
    given:
      - set: {me.health: 0}
    dice: [1]

  with_nobody_left_all_lose:
    rules: [character.death]
    like: the_last_of_four_is_dying
    then:
      - take: [pass, Let the story end here]
      - ending: defeat

  mercy_lets_the_story_go_on:
    rules: [character.death]
    like: the_last_of_four_is_dying
    then:
      - take: [pass, mercy]
      - ending: none
      - expect: me.health == 3 and me.food == 0

  challenge_mode_has_no_mercy:
    rules: [setup.modes]
    like: the_last_of_four_is_dying
    given:
      - set: {mode: challenge}
    then:
      - take: pass
      - ending: defeat

  neighbours_trade_all_but_personal_secrets:
    rules: [character.trade]
    like: two_at_home
    given:
      - take: [rope, old_song, true_name]
    then:
      - take: trade
      - cannot_pick: true_name
      - take: [1 food from Ada, 1 wealth from Bram, Old Song from Ada, Rope from Ada, pass]
      - expect: mate.food == 2 and me.food == 2 and me.wealth == 2
      - expect: old_song in mate.secrets and rope in mate.items
      - expect: waiting == players
      - take: explore
      - cannot_take: trade

  those_apart_cannot_trade:
    rules: [character.trade]
    like: two_at_home
    given:
      - set: {mate.location: 102}
    then:
      - cannot_take: trade

  the_dying_and_the_insane_hold_a_card_while_it_lasts:
    rules: [character.afflictions]
    like: two_at_home
    start:
      - set: {players.terror: 6, mate.health: 0}
      - take_stock
      - take_stock
    then:
      - expect: me.afflictions.trouble == [insanity]
      - expect: mate.afflictions.trouble == [near_death, insanity]
      - do:
          - set: {me.terror: 0, mate.health: 1}
          - take_stock
      - expect: not any(me.afflictions) and mate.afflictions.trouble == [insanity]
