terms:
  #: The energy that the party needs to travel or explore.
  effort: party_size + insanity_surcharge * count(party where insane(it))
  can_use(card is usable): >-
    card.action and card.action.needs
    and not (card.action.once_a_day and card.time_tokens > 0)
    and can_afford(party, card.action.cost, 1)
  can_light: >-
    all(players, location == here and not passed)
    and (may_act_again_at_a_menhir or count(waiting) == count(players))
    and here.menhir.needs
    and can_afford(players, here.menhir.cost, count(players))

rules:
  explore:
    action: day
    if: here.journal
    cost: {pay: {energy: effort}}
    text: "Explore ({{ effort }} energy)"
    prefer: urge_to_explore
    do:
      - spend_action
      - explore here

  travel:
    action: day
    with:
      way: every(direction)
      place: road(here, way)
    cost: {pay: {energy: effort}}
    text: "Travel {{ way }} to {{ place }} ({{ effort }} energy)"
    prefer: urge_to_travel(place)
    do:
      - spend_action
      - travel place

  location_action:
    action: day
    with: {card: here}
    prefer: urge_to_use(card)
    if: can_use(card)
    text: &name_and_cost >-
      {{ card.action.name }}{% if card.action.cost | amounts %} ({{ card.action.cost | amounts | join(', ') }}){% endif %}
    do: use card

  personal_action:
    action: day
    with: {card: party.character}
    prefer: urge_to_use(card)
    if: can_use(card) and all(resources, card.action.cost[it] == 0 or card.owner[it] > 0)
    text: *name_and_cost
    do: use(card, chiefly = card.owner) by card.owner

  card_action:
    action: day
    with:
      card: (party.items where equipped) + party.skills + party.secrets
    prefer: urge_to_use(card)
    if: can_use(card)
    text: *name_and_cost
    do: use card by card.owner

  light_the_menhir:
    action: day
    if: here.menhir and can_light
    prefer: 100 if still_hoping and place.dial <= 2 else -1
    with:
      place: here
      times: count(players)
    text: >-
      {{ 'Relight' if place.lit else 'Light' }} the menhir{% for what, amount in place.menhir.cost | items %}{{
      ' (' if loop.first else ', ' }}{{ amount * times }} {{ what }}{{ ')' if loop.last else '' }}{% endfor %}
    do:
      - set party to everyone
      - spend_action
      - pay_price(place.menhir.cost, times)
      - light_menhir place
      - run place.menhir.do

  inspect_the_menhir:
    action: aside
    if: here.menhir and not can_light
    text: Inspect the menhir
    prefer: -1
    do:
      - let price: here.menhir.cost
      - let times: count(players)
      - let is_ready: here.menhir.needs
      - say: >-
          To light it, {{ 'you' if times == 1 else 'every character' }} must be here with the day
          not yet over{% for what, amount in price | items %}{{ ', and pay' if loop.first else ' and' }}
          {{ amount * times }} {{ what }}{% endfor %}.{{
          '' if is_ready else ' It asks for something more, which you do not have yet.' }}

effects:
  #: The party reads a place's journal, without paying for it.
  explore(place is location):
    log: "{{ party | listed }} {{ 'explore' if party[1] else 'explores' }} {{ place }}."
    do:
      - set place.explored_on to day
      - read place.journal

  #: The party walks to a place, meets its `arrival`, and faces any guardian there.
  travel(place is location):
    - walk place
    - reveal_around place
    - run place.arrival
    - face_guardians here by leader

  walk(place is location):
    log: "{{ party | listed }} {{ 'travel' if party[1] else 'travels' }} to {{ place }}."
    do:
      - set: {party.location: place, place.entered_on: day}

  #: Takes the action that a card gives.
  use(card is usable, chiefly is optional player):
    log: "{{ card }}: {{ card.action.name }}."
    do:
      - spend_action
      - pay_price(card.action.cost, chiefly = chiefly)
      - if card.action.once_a_day: card.time_tokens gains 1
      - run card.action.do
