# There are three menus. `main` is open on your own turn, outside battle. `response` is open
# wherever else you may make a play. `power` is open with either.
rules:
  play_card:
    action: main
    with: {card: you.hand}
    cost: {you.gold: card.cost}
    text: "Play {{ card }}"
    do:
      - play: card

  play_in_response:
    action: response
    with:
      card: you.hand where it is event or ambush in keywords
    cost: {you.gold: card.cost}
    text: "Play {{ card }}"
    do:
      - play: card

effects:
  play(card is playable):
    description: Plays a card, without paying for it.
    do:
      - move: card to you.being_played
      - announce: card
      - if card is champion:
          - enter_play: card
        else:
          - run: card.effect
          - move: card to you.discard

  announce(card is playable):
    description: The instant at which a card is played from hand, before it has done anything.
    log: "{{ you }} plays {{ card }}."

  pay_gold(amount):
    description: A cost for powers.
    needs: you.gold >= amount
    says: "pay {{ amount }} <gold>"
    do:
      - lose: {you.gold: amount}

  pay_health(amount):
    description: A cost for powers. It cannot take a player's last health.
    needs: you.health > amount
    says: "pay {{ amount }} health"
    do:
      - lose_health: amount

  show_loyalty(champion):
    description: The cost of a loyalty ability.
    needs: count(loyal_cards(champion)) >= cards_for_loyalty
    do:
      - choose: shown from loyal_cards(champion)
        count: cards_for_loyalty
        ask: Reveal which cards?
      - reveal: shown
      - say: "{{ you }} reveals {{ shown | listed }}."

terms:
  loyal_cards(champion): you.hand where alignment == champion.alignment
