terms:
  #: How far the story has got, with a little for having explored places lately.
  headway: >-
    1000 * chapter.number + 40 * count(players.secrets)
    + sum(every(location) where explored_on > 0, 30 + 10 * explored_on / day)
  welfare_of(who is player): >-
    3 * who.health - 2 * who.terror + 2 * min(who.food, 4) + min(who.magic, 3)
    + 2 * who.experience + 5 * (count(who.skills) + count(who.items))
    - 5 * (count(who.combat_pool) + count(who.diplomacy_pool))
    + 12 * sum(attributes, who[it])
  time_presses: any(quests, dial > 0) or max(revealed, dial) <= 1
  #: With time in hand, it is worth resting and stocking up.
  peril_of(who is player): >-
    9 * max((3 if time_presses else 7) - who.health, 0)
    + 4 * max((2 if time_presses else 5) - who.food, 0)
    + 3 * max(who.terror - (3 if time_presses else 1), 0) + 4 * max(spare_magic - who.magic, 0)
    + (6 if who.food == 0 and who.energy <= exhausted_at else 0)
  #: The last menhir is burning down, and the way to one is long.
  gloom: >-
    0 if max(revealed, dial) > 1 or not still_hoping
    else 25 + (6 * steps_to_a_menhir(you.location) if you.magic >= spare_magic else 0)

measures:
  story_peril: sum(players, peril_of(it)) / count(players) + gloom
  #: The same for everyone. Once bots have given up, it leads them to the end.
  score: >-
    headway + sum(players, welfare_of(it)) + 6 * max(revealed, dial) - 200 * count(fallen)
    if still_hoping else -sum(players.health) - max(revealed, dial)
  party: party_size
  chapter_reached: chapter.number
  days_played: day
  deaths: count(fallen) + (1 if during(die) else 0)
  health_left: you.health
