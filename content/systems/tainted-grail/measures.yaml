terms:
  headway:
    description: How far the story has got, with a little for having explored places lately.
    is: >-
      1000 * chapter.number + 40 * count(players.secrets)
      + sum(every(location) where explored_on > 0, 30 + 10 * explored_on / day)
  welfare_of:
    takes: {who: player}
    is: >-
      3 * who.health - 2 * who.terror + 2 * min(who.food, 4) + min(who.magic, 3)
      + 2 * who.experience + 5 * (count(who.skills) + count(who.items))
      - 5 * (count(who.combat_pool) + count(who.diplomacy_pool))
      + 12 * sum(attributes, who[it])

measures:
  score:
    description: The same for everyone. Once bots have given up, it leads them to the end.
    is: >-
      headway + sum(players, welfare_of(it)) + 6 * max(revealed, dial) - 200 * count(fallen)
      if still_hoping else -sum(players.health) - max(revealed, dial)
  party:
    is: party_size
  chapter_reached:
    is: chapter.number
  days_played:
    is: day
  deaths:
    is: count(fallen)
  health_left:
    is: you.health
