effects:
  run_out_of_cards:
    override: true
    description: A player who must draw from an empty deck wins.
    needs: true
    log: "{{ you }} has no card left to draw, and has outlasted the enemy."
    do:
      - win: you

  fall:
    description: The player loses. If both fall at once, nobody wins.
    log: "{{ you }} has no health left."
    do:
      - end: neutral
        if: opponent.health == 0
      - win: opponent

rules:
  fatal_damage:
    when: damage
    if: to is player and to.health == 0
    do: fall by to

  fatal_loss_of_health:
    when: lose_health
    if: actor.health == 0
    do: fall by actor
