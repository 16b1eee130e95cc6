measures:
  score: sum(you.army.ranks, 1 + health) - sum(you.army.enemy.ranks, 1 + health)
  figures_left: count(you.army.ranks)
