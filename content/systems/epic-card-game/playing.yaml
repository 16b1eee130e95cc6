# There are three menus. `main` is open on your own turn, outside battle. `response` is open
# wherever else you may make a play. `power` is open with either.
rules:
  play_card:
    action: main
    with:
      card: you.hand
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
  play:
    description: Plays a card, without paying for it.
    takes:
      card: playable
    do:
      - move: card
        to: you.being_played
      - announce: card
      - if: card is champion
        then:
          - enter_play: card
        else:
          - run: card.effect
          - move: card
            to: you.discard

  announce:
    description: The instant at which a card is played from hand, before it has done anything.
    takes:
      card: playable
    log: "{{ you }} plays {{ card }}."

  pay_gold:
    description: A cost for powers.
    takes:
      amount: number
    needs: you.gold >= amount
    says: "pay {{ amount }} <gold>"
    do:
      - lose: {you.gold: amount}

  pay_health:
    description: A cost for powers. It cannot take a player's last health.
    takes:
      amount: number
    needs: you.health > amount
    says: "pay {{ amount }} health"
    do:
      - lose_health: amount

  show_loyalty:
    description: The cost of a loyalty ability.
    takes:
      champion: champion
    needs: count(loyal_cards(champion)) >= cards_for_loyalty
    do:
      - choose: shown
        from: loyal_cards(champion)
        count: cards_for_loyalty
        ask: Reveal which cards?
      - reveal: shown
      - say: "{{ you }} reveals {{ shown | listed }}."

terms:
  loyal_cards:
    takes:
      champion: champion
    is: you.hand where alignment == champion.alignment
