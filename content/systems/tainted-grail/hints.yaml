# What the `prefer` lines tell a bot. These are not rules. Passing scores 0.
terms:
  spare_magic:
    description: Magic up to this is kept for menhirs.
    is: 2
  can_spare(amount):
    description: The party can spend this much energy, and nobody need be exhausted.
    is: total(energy) - amount > party_size * exhausted_at
  still_hoping:
    description: Bots that are lost in the story let the menhirs go out, so that the game ends.
    is: day < 30 * chapter.number
  light_is_failing: still_hoping and max(revealed, dial) <= 1
  steps_to_a_menhir(place is location):
    min(revealed where menhir, abs(column - place.column) + abs(row - place.row))
  days_since(then): 10 if then == 0 else min(day - then, 9)

  urge_to_explore: 4 * days_since(here.explored_on) - 6 if can_spare(effort) else -1
  urge_to_travel(place is location): >-
    (50 if steps_to_a_menhir(place) < steps_to_a_menhir(here) else -1) if light_is_failing
    else -1 if not can_spare(effort) or any(guardians, location == place and worst(health) < 6)
    else days_since(place.explored_on) + days_since(place.entered_on)
  urge_to_use(card is usable):
    description: A hint cannot tell what an action does, so any with a limit is worth a try.
    is: >-
      -1 if not (card.action.once_a_day or card.action.cost.energy > 0)
      or card.action.cost.health + card.action.cost.magic > 0
      or not can_spare(card.action.cost.energy)
      else 25 if card == here and total(food) < party_size * 2
      else 1
  urge_to_play(gives): -1 if won_if_you_stop else 10 * gives + (6 if you.cards_played == 0 else -1)
