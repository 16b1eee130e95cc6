terms:
  #: The cards that the decks are dealt from.
  card_set: every(playable) where not (it is token)

effects:
  #: The whole game. A scenario needs no other step.
  play_game:
    - set_up
    - take_turns

  #: Deals the decks and hands, picks who goes first, and offers mulligans.
  set_up:
    - shuffle card_set into undealt
    # A set that is still being written is shared out evenly.
    - let dealt: min(deck_size, count(undealt) / 2)
    - for each player in players:
        - move top(undealt, dealt) to player.deck
        - move top(player.deck, hand_size) to player.hand
    - pick_first_player
    - phase mulligan

  #: You may swap cards from your first hand, at 1 health each.
  mulligan:
    - choose: unwanted from you.hand
      at_least: 0
      ask: Swap any cards for new ones? Each costs 1 health.
    - if not any(unwanted): return
    - say: "{{ you }} puts {{ unwanted | length | plural('card') }} under the deck."
    - move unwanted under you.deck
    - draw count(unwanted)
    - lose_health count(unwanted)
