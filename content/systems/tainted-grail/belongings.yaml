terms:
  held_by:
    takes:
      group: {type: list, of: player}
      card: [item, secret]
    is: copies(card) where it in group.items or it in group.secrets
  has:
    takes:
      card: [item, secret]
    is: any(held_by(party, card))
    says: "you have {{ card }}"
  anyone_has:
    takes:
      card: [item, secret]
    is: any(held_by(players, card))
    says: "{{ 'no' if negated else 'any' }} character has {{ card }}"
  armed_with:
    takes: {keyword: shape.keyword}
    is: any(you.items, keyword in keywords and equipped and not set_aside)
    says: "you have a {{ keyword }} in use"
  rivals_of:
    description: Your other items that share a keyword with this one.
    takes: {card: item}
    is: you.items as other where other != card and any(card.keywords, it in other.keywords)
  equippable:
    is: you.items as card where not card.equipped and not any(rivals_of(card), equipped)

effects:
  gain_secret:
    takes: {card: secret}
    needs: not anyone_has(card)
    says: "gain the secret {{ card }}"
    do:
      - if: card.personal
        then:
          - award: card
        else:
          - take: card
            by: you if you in party else leader

  lose_secret:
    takes: {card: secret}
    needs: has(card)
    says: "lose the secret {{ card }}"
    log: "The secret {{ card }} is lost."
    do:
      - move: first(held_by(party, card))
        to: none

  gain_item:
    takes: {card: item}
    needs: any(copies(card) - players.items)
    says: "gain {{ card }}"
    do:
      - award: first(copies(card) - players.items)

  lose_item:
    takes: {card: item}
    needs: has(card)
    says: "lose {{ card }}"
    do:
      - use_up: first(held_by(party, card))

  lose_items:
    takes:
      amount: {type: number, default: 1}
    needs: any(party.items)
    says: "lose {{ amount | plural('item') }}"
    do:
      - choose: given_up
        from: party.items
        count: amount
        by: leader
        ask: Give up which item?
      - use_up: given_up

  use_up:
    takes:
      card: {type: item, default: this}
    says: discard this item
    log: "{{ card.owner }} loses {{ card }}."
    do:
      - set: {card.equipped: false, card.set_aside: false, card.charges: 0}
      - if: card.reserved
        then:
          - move: card
            to: none
        else:
          - move: card
            to: item_deck
            at: bottom

  draw_items:
    takes:
      amount: {type: number, default: 1}
    says: "draw {{ amount | plural('item') }}"
    do:
      - award: top(item_deck, amount)

  draw_craftable:
    needs: any(item_deck, craftable)
    says: draw a craftable item
    do:
      - award: top(item_deck where craftable)
      - shuffle: item_deck

  award:
    description: Gives a card to the member whom the party picks.
    takes:
      card: [item, secret]
    do:
      - reveal: card
      - choose: taker
        from: party
        by: leader
        ask: "Who takes {{ card }}?"
      - take: card
        by: taker

  take:
    description: A new item is equipped at once, unless one with the same keyword is.
    takes:
      card: [item, secret]
    do:
      - if: card is item
        then:
          - move: card
            to: you.items
          - set: {card.equipped: "not any(rivals_of(card), equipped)"}
        else:
          - move: card
            to: you.secrets
      - say: "{{ you }} takes {{ card }}.{{ ' ' ~ card.flavor if card.number and card.flavor }}"

  equip:
    description: Asks only among items that share a keyword.
    needs: any(you.items)
    do:
      - for_each: card
        in: you.items
        do:
          - set: {card.equipped: not any(rivals_of(card))}
      - while: any(equippable)
        do:
          - choose: chosen
            from: equippable
            ask: "Which will {{ you }} carry today?"
          - set: {chosen.equipped: true}
