tests:
  a_row:
    given:
      - {move: "[pebble, pearl] + first(copies(shell), 3)", to: stock}
      - set: {you.coins: 2}
    start: [fill_market, buy_from_market]

  a_card_is_paid_for_and_replaced:
    like: a_row
    then:
      - {cannot_take: buy, with: pearl}
      - take: Buy Shell for 1
      - expect:
          - you.coins == 1 and shell in you.kept
          - count(market) == 4 and last(market) is pebble

  nobody_has_to_buy:
    like: a_row
    then:
      - take: pass
      - expect: you.coins == 2 and not any(you.kept)

  the_row_shrinks_once_the_stock_is_gone:
    given:
      - {move: pebble, to: stock}
    start: [fill_market, buy_from_market]
    then:
      - pick: pebble
      - expect: not any(market)
