terms:
  held_by(group, card is belonging): copies(card) where it in group.items or it in group.secrets
  #: Whether a member of the party holds this item or secret.
  has(card is belonging):
    is: any(held_by(party, card))
    says: "you have {{ card }}"
  anyone_has(card is belonging):
    is: any(held_by(players, card))
    says: "{{ 'no' if negated else 'any' }} character has {{ card }}"
  #: The equipped items, and the secrets with keywords, that are not set aside.
  gear_of(group):
    ((group.items where equipped) + (group.secrets where any(keywords))) where not set_aside
  armed_with(keyword):
    is: any(gear_of(you), keyword in keywords)
    says: "you have a {{ keyword }} in use"
  #: Your other items that share a keyword with this one.
  clashing_with(card is item):
    you.items as other where other != card and any(card.keywords, it in other.keywords)
  #: You have used no other item with any of its keywords today.
  has_room_for(card is item): >-
    not any(clashing_with(card), equipped)
    and not any(card.keywords, it in ((every(item) where you in carried_by) - card).keywords)
  equippable: you.items as card where not card.equipped and not any(clashing_with(card), equipped)

effects:
  #: It does nothing if any character has the secret already.
  gain_secret(card is secret):
    needs: not anyone_has(card)
    says: "gain the secret {{ card }}"
    do:
      - if card.personal: award card
        else: take card by (you if you in party else leader)

  #: The party loses this secret. It also serves as a cost.
  lose_secret(card is secret):
    needs: has(card)
    says: "lose the secret {{ card }}"
    log: "The secret {{ card }} is lost."
    do:
      - remove_dial card
      - move first(held_by(party, card)) to none

  #: The party picks who takes it. It does nothing if every copy is held.
  gain_item(card is item):
    needs: any(copies(card) - players.items)
    says: "gain {{ card }}"
    do: award first(copies(card) - players.items)

  #: The party loses this item. It also serves as a cost.
  lose_item(card is item):
    needs: has(card)
    says: "lose {{ card }}"
    do: use_up first(held_by(party, card))

  #: The party picks which of its items to lose.
  lose_items(amount = 1):
    needs: any(party.items)
    payable: count(party.items) >= amount
    says: "lose {{ amount | plural('item') }}"
    do:
      - choose: given_up from party.items by leader
        count: amount
        ask: Give up which item?
      - use_up given_up

  #: The item goes under the item deck or, if it is reserved, to the box.
  use_up(card is item = this):
    payable: card in players.items
    says: discard this item
    log: "{{ card.owner }} loses {{ card }}."
    do:
      - set: {card.equipped: false, card.set_aside: false, card.charges: 0, card.countdown: 0}
      - if card.reserved: move card to none
        else: move card under item_deck

  #: From the top of the item deck. The party picks who takes each.
  draw_items(amount = 1):
    says: "draw {{ amount | plural('item') }}"
    do: award top(item_deck, amount)

  draw_craftable:
    needs: any(item_deck, craftable)
    says: draw a craftable item
    do:
      - award top(item_deck where craftable)
      - shuffle item_deck

  #: Gives a card to the member whom the party picks.
  award(card is belonging):
    - reveal card
    - choose: taker from party by leader
      ask: "Who takes {{ card }}?"
    - take card by taker

  #: A new item is equipped at once, if you have room for it. It is no use in an encounter under
  #: way.
  take(card is belonging):
    - let is_new: not card.zone or card in item_deck
    - move card to you.items if card is item else you.secrets
    - if card is item:
        - set card.equipped to has_room_for(card)
        - if card.equipped and you not in card.carried_by: card.carried_by gains you
    - set card.set_aside to enemy and (card is item or any(card.keywords))
    - say: "{{ you }} takes {{ card }}.{{ ' ' ~ card.flavor if card.number and card.flavor }}"
    - if is_new: put_dial(card, card.days)

  #: Asks only among items that share a keyword.
  equip:
    needs: any(you.items)
    do:
      - for each card in you.items: set card.equipped to not any(clashing_with(card))
      - while any(equippable):
          - choose: chosen from equippable
            ask: "Which will {{ you }} carry today?"
          - set chosen.equipped to true
      - (you.items where equipped and you not in carried_by).carried_by gains you
