cards:
  sage:
    like: wolf
    abilities:
      - {id: study, action: power, cost: {discard: 2}}
      - {id: bleed, action: power, cost: {lose_health: 31}}
  anchorite:
    like: wolf
    keywords: [unbanishable]
    abilities:
      - {id: vanish, action: power, cost: {banish: this}}

tests:
  a_cost_is_paid_in_full_or_not_at_all:
    rules: [card.power, unbanishable]
    like: table
    given:
      - create: [sage, anchorite]
        in: me.in_play
    then:
      - cannot_take: [study, bleed, vanish]
  two_cards_pay_for_two_discards:
    rules: [card.power]
    like: table
    given:
      - create: sage
        in: me.in_play
      - create: squire
        in: me.hand
    then:
      - can_take: study
