terms:
  traders: those_at(here)
  goods_of(who is player): who.items + (who.secrets where not personal)
  can_trade: >-
    count(traders) > 1
    and any(traders as who, any(goods_of(who)) or any(tradeable, who[it] > 0))

rules:
  trade:
    action: aside
    if: can_trade
    prefer: -1
    text: Trade
    do: trade

  trade_at_supper:
    action: supper
    if: can_trade
    prefer: -1
    text: Trade
    do: trade

  give_resource:
    action: trade
    with:
      giver: traders
      what: tradeable where giver[it] > 0
    text: "1 {{ what }} from {{ giver }}"
    prefer: -1
    do:
      - choose: taker from traders - giver
        ask: To whom?
      - giver[what] loses 1
      - taker[what] gains 1

  give_card:
    action: trade
    with:
      giver: traders
      card: goods_of(giver)
    text: "{{ card }} from {{ giver }}"
    prefer: -1
    do:
      - choose: taker from traders - giver
        ask: To whom?
      - take card by taker

  pick_up:
    action: aside
    with: {card: here.left_behind}
    text: "Pick up {{ card }}"
    prefer: 50
    do: award card

effects:
  trade:
    - offer: trade
      ask: What changes hands?
      pass: Nothing more
      again: true
