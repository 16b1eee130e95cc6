# The game's numbers, and our answers where its rules are open. A campaign may override any.
terms:
  # Characters
  exhausted_at: {is: 1}
  energy_when_exhausted: {is: 4}
  insanity_surcharge:
    description: The further energy that an insane character needs to travel or explore.
    is: 1
  deadly_roll:
    description: A dying character who acts dies on this roll or less.
    is: 1 if solo else 2
  mercy_allowed: {is: mode != challenge}
  health_after_mercy: {is: 3}
  tradeable: {is: [food, wealth]}

  # The map
  full_dial:
    is: 9 - count(players) + (2 if mode == story else -1 if mode == challenge else 0)
  menhir_range: {is: 1}
  wyrd_harm:
    description: The health lost, and the terror gained, in the Wyrdness.
    is: 1 if mode == story else 2
  direction_die:
    description: Its faces. A guardian stays put on a blank, or where no road leads that way.
    is: [north, east, south, west, none, none]

  # Advancement
  card_price: {is: 2}
  cards_seen: {is: 3}
  price_per_point: {is: 2}
  highest_price: {is: 10}
  points_before_skills: {is: 2}
  smallest_deck: {is: 15}

  # Encounters
  opening_hand: {is: 2 if party_size == 4 else 3}
  hand_limit: {is: 3}
  cards_against_fast: {is: 2}
  escape_energy: {is: 2 if relentless in enemy.traits else 1}
