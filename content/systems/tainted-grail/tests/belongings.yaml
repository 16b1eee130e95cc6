cards:
  heirloom_blade:
    kind: secret
    number: 30
    keywords: [weapon]
    abilities:
      - when: combat_starts
        do:
          - add_markers: 3
  rummage:
    kind: combat_card
    on_play:
      - gain_item: spear
      - gain_secret: heirloom_blade

tests:
  a_secret_may_be_a_weapon_beside_another:
    rules: [story.secrets]
    like: facing_the_boar
    given:
      - take: [heirloom_blade, club]
    then:
      - take: [pass, keep]
      - expect: pool == 4
      - take: escape
      - do:
          - lose_items: 2
      - expect: armed_with(weapon) and not any(me.items)

  a_secret_with_a_keyword_may_be_set_aside:
    rules: [encounter.items]
    like: facing_the_boar
    given:
      - take: [heirloom_blade, old_song]
    then:
      - offered: heirloom_blade
      - take: [set_item_aside, keep]
      - expect: pool == 0 and not armed_with(weapon)

  what_is_gained_in_an_encounter_waits_for_its_end:
    rules: [encounter.items]
    like: facing_the_boar
    given:
      - stack: [rummage]
    then:
      - take: keep
      - pick: rummage
      - expect: has(spear) and has(heirloom_blade) and not armed_with(weapon)
      - take: escape
      - expect: gear_of(me) == [spear, heirloom_blade]

  trading_is_no_way_to_change_weapons:
    rules: [dawn.equip]
    like: two_at_home
    given:
      - take: [club, spear]
    then:
      - take: [trade, Club from Ada, Spear from Ada, Spear from Bram]
      - expect: club.equipped and not spear.equipped
      - take: [Club from Bram, Club from Ada, Club from Bram]
      - expect: club.equipped and club.carried_by == players

  a_new_day_allows_another_weapon:
    rules: [dawn.equip]
    like: at_home
    start:
      - take: club
      - lose_item: club
      - dawn
      - take: spear
    then:
      - expect: spear.equipped

  a_camp_with_no_food_may_still_trade:
    rules: [character.trade]
    like: evening
    players: 2
    given:
      - take: old_song
      - set: {players.food: 0, players.wealth: 0}
    then:
      - take: [trade_at_supper, Old Song from Ada]
      - expect: old_song in mate.secrets

  a_cost_in_cards_is_offered_only_if_it_can_be_paid_in_full:
    like: at_home
    given:
      - take: rope
      - move: top(me.combat_deck, 2)
        to: me.deck
    start:
      - choices:
          - {id: one_item, cost: {lose_items: 1}, do: [brace]}
          - {id: two_items, cost: {lose_items: 2}, do: [brace]}
          - {id: the_club, cost: {use_up: club}, do: [brace]}
          - {id: two_cards, cost: {discard: 2}, do: [brace]}
          - {id: three_cards, cost: {discard: 3}, do: [brace]}
    then:
      - can_take: [one_item, two_cards]
      - cannot_take: [two_items, the_club, three_cards]
