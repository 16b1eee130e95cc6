terms:
  pair_of(attribute): >-
    you.aggression + you.empathy if attribute in [aggression, empathy]
    else you.courage + you.caution if attribute in [courage, caution]
    else you.practicality + you.spirituality
  price_of(attribute): min(price_per_point * (pair_of(attribute) + 1), highest_price)
  free_skills: >-
    every(skill) as card where not card.zone and not card.other_side.zone
    and card not in players.skills.other_side

effects:
  #: Asks only a character who has something to buy or to change.
  advance:
    - offer: advancement
      ask: "{{ you }} has {{ you.experience }} experience. Anything before sleep?"
      pass: Go to sleep
      again: true

  learn_card(pool is zone, deck is zone):
    - let seen: top(pool, cards_seen)
    - reveal seen
    - choose: kept from seen
      ask: Keep which card?
    - say: "{{ you }} learns {{ kept }}."
    - move kept to deck
    - shuffle pool

  thin_deck(deck is zone):
    - choose: card from deck
      optional: true
      ask: Take out which card?
    - if card: move card to you.spare_cards

rules:
  buy_combat_card:
    action: advancement
    if: any(you.combat_pool)
    cost: {you.experience: card_price}
    text: "Learn a combat card ({{ card_price }} experience)"
    prefer: 1 if count(you.combat_deck) <= count(you.diplomacy_deck) else -1
    do: learn_card(you.combat_pool, you.combat_deck)

  buy_diplomacy_card:
    action: advancement
    if: any(you.diplomacy_pool)
    cost: {you.experience: card_price}
    text: "Learn a diplomacy card ({{ card_price }} experience)"
    prefer: 1
    do: learn_card(you.diplomacy_pool, you.diplomacy_deck)

  buy_point:
    action: advancement
    if: you.experience > 0
    with:
      attribute: attributes where you[it] < points_before_skills
      price: price_of(attribute)
    cost: {you.experience: price}
    text: "Raise {{ attribute }} to {{ you[attribute] + 1 }} ({{ price }} experience)"
    prefer: 20 - price
    do: you[attribute] gains 1

  buy_skill:
    action: advancement
    if: you.experience > 0
    with:
      card: free_skills where you[attribute] >= points_before_skills
      price: price_of(card.attribute)
    cost: {you.experience: price}
    text: "Learn the {{ card.attribute }} skill {{ card }} ({{ price }} experience)"
    prefer: 20 - price
    do:
      - move card to you.skills
      - you[card.attribute] gains 1
      - say: "{{ you }} learns {{ card }}."

  thin_combat_deck:
    action: advancement
    if: count(you.combat_deck) > smallest_deck
    text: Take a card out of your combat deck
    prefer: -1
    do: thin_deck you.combat_deck

  thin_diplomacy_deck:
    action: advancement
    if: count(you.diplomacy_deck) > smallest_deck
    text: Take a card out of your diplomacy deck
    prefer: -1
    do: thin_deck you.diplomacy_deck

  restore_card:
    action: advancement
    with: {card: you.spare_cards}
    text: "Put {{ card }} back in its deck"
    prefer: -1
    do: move card to you.combat_deck if card is combat_card else you.diplomacy_deck
