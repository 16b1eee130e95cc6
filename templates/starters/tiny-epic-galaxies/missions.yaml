# Each player draws two, so five players need ten.
cards:
  stockpile:
    kind: mission
    name: Stockpile
    count: 5
    points: 2
    goal: you.energy >= 5

  grand_tour:
    kind: mission
    name: Grand Tour
    count: 5
    points: 3
    goal: has_colonies_of(3, culture)
