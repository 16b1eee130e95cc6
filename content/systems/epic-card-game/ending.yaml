effects:
  #: A player who must draw from an empty deck wins.
  run_out_of_cards:
    override: true
    needs: true
    log: "{{ you }} has no card left to draw, and has outlasted the enemy."
    do: win you

  #: The player loses. If both fall at once, nobody wins.
  fall:
    log: "{{ you }} has no health left."
    do:
      - if opponent.health == 0: end neutral
      - win opponent

rules:
  fatal_damage:
    when: damage
    if: to is player and to.health == 0
    do: fall by to

  fatal_loss_of_health:
    when: lose_health
    if: actor.health == 0
    do: fall by actor
