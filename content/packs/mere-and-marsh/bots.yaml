measures:
  score:
    description: What bots play for. A region that they lead counts for part of what it would pay.
    is: >-
      3 * you.points + 3 * count(you.tents)
      + sum(your_camps where you in leaders, 2 + min(size, 4) + 2 * herons_in(it))
  points:
    is: you.points

terms:
  your_camps: regions(every(tent) where owner == you)
