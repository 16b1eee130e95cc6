# There are three menus. `main` is open on your own turn, outside battle. `response` is open
# wherever else you may make a play. `power` is open with either.
rules:
  play_card:
    action: main
    with: {card: you.hand}
    cost: {you.gold: card.cost}
    text: "Play {{ card }}"
    do: play card

  play_in_response:
    action: response
    with:
      card: you.hand where it is event or ambush in keywords
    cost: {you.gold: card.cost}
    text: "Play {{ card }}"
    do: play card

effects:
  #: Plays a card, without paying for it.
  play(card is playable):
    - move card to you.being_played
    - announce card
    - if card is champion: enter_play card
      else:
        - run card.effect
        - move card to you.discard

  #: The instant at which a card is played from hand, before it has done anything.
  announce(card is playable):
    log: "{{ you }} plays {{ card }}."

  #: A cost for powers.
  pay_gold(amount):
    needs: you.gold >= amount
    says: "pay {{ amount }} <gold>"
    do: you.gold loses amount

  #: A cost for powers. It cannot take a player's last health.
  pay_health(amount):
    needs: you.health > amount
    says: "pay {{ amount }} health"
    do: lose_health amount

  #: The cost of a loyalty ability.
  show_loyalty(champion):
    needs: count(loyal_cards(champion)) >= cards_for_loyalty
    do:
      - choose: shown from loyal_cards(champion)
        count: cards_for_loyalty
        ask: Reveal which cards?
      - reveal shown
      - say: "{{ you }} reveals {{ shown | listed }}."

terms:
  loyal_cards(champion): you.hand where alignment == champion.alignment
