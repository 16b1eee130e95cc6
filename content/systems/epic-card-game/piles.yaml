# What happens between the discard pile, the deck and the hand.
terms:
  can_be_banished(card is playable): not (unbanishable in card.keywords and is_in_play(card))

effects:
  #: Puts cards under their owners' decks, in a random order.
  banish(cards is list of playable):
    needs: any(cards)
    payable: any(cards) and (unbanishable_can_pay or all(cards, can_be_banished(it)))
    says: "banish {{ cards }}"
    do:
      - let banished: cards where can_be_banished(it)
      # Said before the shuffle, or the log would give the order away.
      - say: "{{ you }} banishes {{ banished | listed }}."
        if: any(banished)
      - order shuffled from banished by chance
      - banish_card shuffled

  banish_card(card is playable):
    - let deck: home_of(card).deck
    - if is_in_play(card): leave_play(card, to = deck)
    - if not (card is token): move card under deck

  #: Returns a card from your discard pile to your hand.
  recall(card is playable):
    needs: card in you.discard
    says: "recall {{ card }}"
    log: "{{ you }} recalls {{ card }}."
    do: move card to you.hand

  #: Puts a champion from your discard pile into play.
  revive(champion):
    needs: champion in you.discard
    says: "put {{ champion }} into play"
    log: "{{ you }} returns {{ champion }} to play."
    do: enter_play champion

  #: You may banish two cards from your discard pile to draw a card.
  recycle:
    needs: count(you.discard) >= cards_to_recycle
    says: recycle
    do:
      - ask: Banish cards from your discard pile to draw a card?
        text: Recycle
        may:
          - choose: spent from you.discard
            count: cards_to_recycle
            ask: Banish which cards?
          - banish spent
          - draw
