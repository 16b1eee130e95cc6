# What happens between the discard pile, the deck and the hand.
terms:
  can_be_banished(card is playable): not (unbanishable in card.keywords and is_in_play(card))

effects:
  banish(cards is list of playable):
    description: Puts cards under their owners' decks, in a random order.
    needs: any(cards)
    payable: any(cards) and (unbanishable_can_pay or all(cards, can_be_banished(it)))
    says: "banish {{ cards }}"
    do:
      - let banished: cards where can_be_banished(it)
      # Said before the shuffle, or the log would give the order away.
      - say: "{{ you }} banishes {{ banished | listed }}."
        if: any(banished)
      - order: shuffled from banished by chance
      - banish_card: shuffled

  banish_card(card is playable):
    - let deck: home_of(card).deck
    - leave_play: {champion: card, to: deck}
      if: is_in_play(card)
    - move: card under deck
      if: not (card is token)

  recall(card is playable):
    description: Returns a card from your discard pile to your hand.
    needs: card in you.discard
    says: "recall {{ card }}"
    log: "{{ you }} recalls {{ card }}."
    do:
      - move: card to you.hand

  revive(champion):
    description: Puts a champion from your discard pile into play.
    needs: champion in you.discard
    says: "put {{ champion }} into play"
    log: "{{ you }} returns {{ champion }} to play."
    do:
      - enter_play: champion

  recycle:
    description: You may banish two cards from your discard pile to draw a card.
    needs: count(you.discard) >= cards_to_recycle
    says: recycle
    do:
      - ask: Banish cards from your discard pile to draw a card?
        text: Recycle
        may:
          - choose: spent from you.discard
            count: cards_to_recycle
            ask: Banish which cards?
          - banish: spent
          - draw
