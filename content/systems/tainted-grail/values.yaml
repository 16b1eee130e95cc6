# The game's numbers, and our answers where its rules are open. A campaign may override any.
terms:
  # Characters
  exhausted_at:
    description: A character with this much energy or less is exhausted.
    is: 1
  energy_when_exhausted:
    description: The most energy that a night gives back to an exhausted character.
    is: 4
  insanity_surcharge:
    description: The further energy that an insane character needs to travel or explore.
    is: 1
  deadly_roll:
    description: A dying character who acts dies on this roll or less.
    is: 1 if solo else 2
  mercy_allowed:
    description: Whether a character with nobody to succeed them may be spared.
    is: mode != challenge
  mercy_when_solo:
    description: Whether a lone character may be spared too.
    is: false
  health_after_mercy:
    description: The health that a spared character is left with.
    is: 3
  tradeable:
    description: The resources that characters may give each other.
    is: [food, wealth]

  # The map
  full_dial:
    description: The days for which a newly lit menhir burns.
    is: 9 - count(players) + (2 if mode == story else -1 if mode == challenge else 0)
  menhir_range:
    description: How many places away, diagonals included, a menhir keeps the map.
    is: 1
  may_act_again_at_a_menhir:
    description: Whether those who have had their action this round may still help to light one.
    is: true
  wyrd_harm:
    description: The health lost, and the terror gained, in the Wyrdness.
    is: 1 if mode == story else 2
  direction_die:
    description: Its faces. A guardian stays put on a blank, or where no road leads that way.
    is: [north, east, south, west, none, none]

  # Advancement
  card_price:
    description: The experience that a new combat or diplomacy card costs.
    is: 2
  cards_seen:
    description: How many cards a character sees, to learn one.
    is: 3
  price_per_point:
    description: A new point costs this much experience, times its pair's new total.
    is: 2
  highest_price:
    description: The most experience that a point or a skill can cost.
    is: 10
  points_before_skills:
    description: Each point of an attribute past this many comes as a skill.
    is: 2
  smallest_deck:
    description: The fewest cards that a combat or diplomacy deck may be thinned to.
    is: 15

  # Encounters
  opening_hand:
    description: How many cards each member draws as an encounter starts.
    is: 2 if party_size == 4 else 3
  hand_limit:
    description: How many cards a character keeps between an encounter's turns.
    is: 3
  cards_against_fast:
    description: The most cards that one activation may play against a fast enemy.
    is: 2
  escape_energy:
    description: The energy that it costs to escape from a combat.
    is: 2 if relentless in enemy.traits else 1
  escape_costs_the_dying:
    description: Whether one who is forced out by having no health suffers the opportunity attack.
    is: false
  delay_serves_the_owner:
    description: Whether `you`, in a card's `delayed` steps, is its owner and not the active character.
    is: true
