# The game's numbers, and our answers where its rules are open. A campaign may override any.
terms:
  # Characters
  #: A character with this much energy or less is exhausted.
  exhausted_at: 1
  #: The most energy that a night gives back to an exhausted character.
  energy_when_exhausted: 4
  #: The further energy that an insane character needs to travel or explore.
  insanity_surcharge: 1
  #: A dying character who acts dies on this roll or less.
  deadly_roll: 1 if solo else 2
  #: Whether a character with nobody to succeed them may be spared.
  mercy_allowed: mode != challenge
  #: Whether a lone character may be spared too.
  mercy_when_solo: false
  #: The health that a spared character is left with.
  health_after_mercy: 3
  #: The resources that characters may give each other.
  tradeable: [food, wealth]

  # The map
  #: The days for which a newly lit menhir burns.
  full_dial: 9 - count(players) + (2 if mode == story else -1 if mode == challenge else 0)
  #: How many places away, diagonals included, a menhir keeps the map.
  menhir_range: 1
  #: Whether those who have had their action this round may still help to light one.
  may_act_again_at_a_menhir: true
  #: The health lost, and the terror gained, in the Wyrdness.
  wyrd_harm: 1 if mode == story else 2
  #: Its faces. A guardian stays put on a blank, or where no road leads that way.
  direction_die: [north, east, south, west, none, none]

  # Advancement
  #: The experience that a new combat or diplomacy card costs.
  card_price: 2
  #: How many cards a character sees, to learn one.
  cards_seen: 3
  #: A new point costs this much experience, times its pair's new total.
  price_per_point: 2
  #: The most experience that a point or a skill can cost.
  highest_price: 10
  #: Each point of an attribute past this many comes as a skill.
  points_before_skills: 2
  #: The fewest cards that a combat or diplomacy deck may be thinned to.
  smallest_deck: 15

  # Encounters
  #: How many cards each member draws as an encounter starts.
  opening_hand: 2 if party_size == 4 else 3
  #: How many cards a character keeps between an encounter's turns.
  hand_limit: 3
  #: The most cards that one activation may play against a fast enemy.
  cards_against_fast: 2
  #: The energy that it costs to escape from a combat.
  escape_energy: 2 if relentless in enemy.traits else 1
  #: Whether one who is forced out by having no health suffers the opportunity attack.
  escape_costs_the_dying: false
  #: Whether `you`, in a card's `delayed` steps, is its owner and not the active character.
  delay_serves_the_owner: true
