scenarios:
  autumn:
    title: Hedgerow
    players: 2-4
    do:
      - shuffle_into_stock: every(find)
      - forage: left
      - forage: right
      - win: highest(players, points)

effects:
  forage:
    takes: {passing: side}
    do:
      - deal: {cards: 8, pile: stock}
      - draft: passing
      - phase: score_basket
      - score_majority: {cards: feathers, awards: feather.awards}
      - move: players.kept
        to: none

  score_basket:
    do:
      - score_sets: you.kept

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
  score:
    is: you.points + sets_value(you.kept) + count(feathers where owner == you)
