# What planets and rogues can do, beyond the dice's own actions.
effects:
  steal(amount, resource is planet.resource, from is player):
    description: Takes as much as that player has, up to the amount.
    needs: from[resource] > 0
    payable: from[resource] >= amount
    says: "steal {{ amount }} {{ resource }} from {{ from }}"
    do:
      - let taken: min(amount, from[resource])
      - drain: {amount: taken, resource: resource, from: from}
      - collect: {amount: taken, resource: resource}

  drain(amount, resource is planet.resource, from is player):
    needs: from[resource] > 0
    payable: from[resource] >= amount
    says: "make {{ from }} lose {{ amount }} {{ resource }}"
    do:
      - let lost: min(amount, from[resource])
      - lose from[resource]: lost
      - say: "{{ from }} loses {{ lost }} {{ resource }}."

  grant(amount, resource is planet.resource, to is player):
    says: "give {{ to }} {{ amount }} {{ resource }} from the supply"
    do:
      - collect: {amount: amount, resource: resource}
        by: to

  roll_extra(amount = 1):
    description: Only the active player has dice, so give its planet the need `is_your_turn`.
    needs: is_your_turn
    says: "on your own turn, roll {{ amount }} more {{ 'die' if amount == 1 else 'dice' }}"
    do:
      - roll_dice: amount

  grant_rerolls(amount):
    description: They last for this turn, so give its planet the need `is_your_turn`.
    needs: is_your_turn
    says: "on your own turn, gain {{ amount }} free {{ 'reroll' if amount == 1 else 'rerolls' }}"
    do:
      - gain: {free_rerolls: amount}

  replace(planet):
    description: The planet goes under the deck, and its ships go home.
    needs: planet in planet_row and any(planet_deck)
    says: "replace {{ planet }} with a new one from the deck"
    log: "{{ planet }} drifts out of reach."
    do:
      - clear_from_row: planet
      - move: planet under planet_deck
