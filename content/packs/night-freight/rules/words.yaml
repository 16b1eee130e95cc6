# What the cards are written with.
moments:
  coupled:
    when: couple
    if: car == this
    says: "**Coupled:** {{ do }}"
  any_blind_coupling:
    when: couple
    if: coupled_blind
    says: "whenever you couple a car blind, {{ do }}"
  arrival:
    when: arrive
    if: actor == you
    says: "**Arrival:** {{ do }}"
  stalled:
    when: stall
    if: actor == you
    says: "**Stalled:** {{ do }}"

terms:
  your_train:
    is: you.train
    says: each car in your train
  car_ahead:
    is: previous(this)
    says: the car ahead
  last_car:
    is: last(you.train)
    says: your last car
  is_last:
    is: this == last_car
    says: this is your last car
  a_car:
    pick: you.train
    ask: Which car?
    says: a car in your train
  another_car:
    pick: you.train - this
    ask: Which car?
    says: another car in your train

effects:
  couple(car, coupled_blind is flag = false):
    log: "{{ you }} couples {{ car | revealed }}{{ ' blind' if coupled_blind else '' }}."
    do:
      - move car to you.train

  uncouple(car):
    says: "discard {{ car }}"
    log: "{{ you }} uncouples {{ car }}."
    do:
      - move car to you.discard

  scrap(car):
    log: "{{ you }} scraps {{ car }}."
    do:
      - destroy car

  scout:
    needs: any(you.deck)
    says: look at the top card of your deck
    do:
      - reveal top(you.deck) to you
      - let seen: top(you.deck)
      - say: "{{ you }} sees that {{ seen }} is next."
