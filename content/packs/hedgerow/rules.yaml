scenarios:
  autumn:
    title: Hedgerow
    players: 2-4
    do:
      - shuffle_into_stock every(find)
      - forage left
      - forage right
      - most_points_wins

effects:
  forage(passing is side):
    - deal(8, pile = stock)
    - draft passing
    - score_sets players.kept
    - score_majority(feathers, awards = feather.awards)
    - move players.kept to none

terms:
  feathers:
    is: players.kept where it is feather

moments:
  kept:
    when: keep_card
    if: card == this
    says: "**When kept:** {{ do }}"

# What bots play for.
measures:
  score: you.points + sets_value(you.kept) + count(feathers where owner == you)
