rules:
  couple_from_hand:
    action: yard
    with: {car: you.hand where weight <= room}
    text: "Couple {{ car }}"
    do:
      - couple car

  couple_blind:
    action: yard
    if: any(you.deck + you.discard)
    text: Couple the top car of your deck, blind
    do:
      - if not any(you.deck): run_out_of_cards
      - reveal top(you.deck)
      - couple(top(you.deck), coupled_blind = true)

  buy:
    action: shop
    with: {car: market}
    cost: {you.coins: car.cost}
    text: "Buy {{ car }} for {{ car.cost }}"
    do:
      - say: "{{ you }} buys {{ car }}."
      - move car to you.deck
      - restock
