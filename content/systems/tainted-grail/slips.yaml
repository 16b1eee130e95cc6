# What a campaign's author is likely to write, under what it should be. Only hints use this.
slips:
  # In these places `you` is the party's leader, and what is gained or lost should reach more.
  each_member:
    whose_in:
      - journal
      - location.arrival
      - location.menhir
      - encounter.won
      - encounter.lost
      - happening.effect
      - event.effect
  everyone:
    whose_in: [scenarios, chapter.setup, quest.done_when, quest.completed, quest.time_up]

  pay: {written_as: [cost, spend]}
  pay_each: {written_as: [cost]}
  receive: {written_as: [gain, reward]}
  forfeit: {written_as: [lose]}

  experience: {written_as: [xp, exp, experience points]}
  wealth: {written_as: [gold, coin, coins, money, silver]}
  health: {written_as: [hp, life, hit points]}
  energy: {written_as: [stamina]}
  terror: {written_as: [fear, horror]}
  reputation: {written_as: [rep, fame]}
  magic: {written_as: [mana]}
  food: {written_as: [rations]}
  spirituality: {written_as: [spirit]}

  won: {written_as: [reward, rewards, loot, win, victory, success]}
  lost: {written_as: [lose, failure, fail, defeat]}
  escaped: {written_as: [escape, flee, fled]}
  back: {written_as: [exploration, exploration ends, return]}
  flag: {written_as: [status]}
  days: {written_as: [dial, deadline, timer]}
  once_a_day: {written_as: [once, daily]}

  combat_starts: {written_as: [combat begins, start of combat, fight starts]}
  diplomacy_starts: {written_as: [diplomacy begins, start of diplomacy]}
  day_breaks: {written_as: [start of day, day starts, day begins, morning]}
  night_falls: {written_as: [end of day, day ends, dusk]}

  add_markers: {written_as: [gain markers]}
  remove_markers: {written_as: [lose markers]}
  damage: {written_as: [take damage, suffer damage]}
  raise_affinity: {written_as: [gain affinity]}
  lower_affinity: {written_as: [lose affinity]}
  discard: {written_as: [discard cards]}
  draw: {written_as: [draw cards]}
  gain_item: {written_as: [give item, get item, take item, add item]}
  begin_quest: {written_as: [start quest, gain quest, add quest]}
  complete_quest: {written_as: [finish quest]}
  has: {written_as: [have, has item, has secret]}

  prices:
    written_as: [price]
    hint: >-
      An item has no price of its own. Remove it, and give the choice that sells the item a cost,
      as in `cost: {pay: {wealth: 2}}`.
