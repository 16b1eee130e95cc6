# What planets and rogues can do, beyond the dice's own actions.
effects:
  #: Takes as much as that player has, up to the amount.
  steal(amount, resource is planet.resource, from is player):
    needs: from[resource] > 0
    payable: from[resource] >= amount
    says: "steal {{ amount }} {{ resource }} from {{ from }}"
    do:
      - let taken: min(amount, from[resource])
      - drain(taken, resource, from)
      - collect(taken, resource)

  drain(amount, resource is planet.resource, from is player):
    needs: from[resource] > 0
    payable: from[resource] >= amount
    says: "make {{ from }} lose {{ amount }} {{ resource }}"
    do:
      - let lost: min(amount, from[resource])
      - from[resource] loses lost
      - say: "{{ from }} loses {{ lost }} {{ resource }}."

  grant(amount, resource is planet.resource, to is player):
    says: "give {{ to }} {{ amount }} {{ resource }} from the supply"
    do: collect(amount, resource) by to

  #: Only the active player has dice, so give its planet the need `is_your_turn`.
  roll_extra(amount = 1):
    needs: is_your_turn
    says: "on your own turn, roll {{ amount }} more {{ 'die' if amount == 1 else 'dice' }}"
    do: roll_dice amount

  #: They last for this turn, so give its planet the need `is_your_turn`.
  grant_rerolls(amount):
    needs: is_your_turn
    says: "on your own turn, gain {{ amount }} free {{ 'reroll' if amount == 1 else 'rerolls' }}"
    do: free_rerolls gains amount

  #: The planet goes under the deck, and its ships go home.
  replace(planet):
    needs: planet in planet_row and any(planet_deck)
    says: "replace {{ planet }} with a new one from the deck"
    log: "{{ planet }} drifts out of reach."
    do:
      - clear_from_row planet
      - move planet under planet_deck
