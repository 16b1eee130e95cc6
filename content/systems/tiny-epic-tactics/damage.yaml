state:
  extra_damage:
    description: What abilities and tactics have added to the hit that is about to land.
    type: number
    min: -99

terms:
  exposure(unit):
    description: What the ground adds to any attack on this unit.
    is: 1 if unit.space.terrain == water else -1 if unit.space.terrain == forest else 0
  exposure_to(weapon, unit): exposure(unit) if weapon in ground_affects else 0

effects:
  hit(attacker is unit, target is unit, amount, weapon):
    description: An attack lands on its primary target. Gives the damage done.
    result: number
    do:
      - set:
          result: max(0, amount + extra_damage + exposure_to(weapon, target))
          extra_damage: 0
      - if result > 0:
          - set: {provoked: target}
            if: target == primary_target or not provoked
          - damage: {amount: result, to: target}
        else:
          - say: "{{ target }} is unharmed."

  damage(amount, to is unit):
    description: Plain damage. It is no attack, so terrain does not count and nobody counters.
    needs: amount > 0 and to.space and not (you == harmless_caster and to in enemies)
    says: "deal {{ amount }} damage to {{ to }}"
    do:
      - lose: {to.health: amount}
      - say: "{{ to }} takes {{ amount }} damage, and has {{ to.health }} health left."
      - capture: {unit: to, loser: to.owner}
        if: to.health == 0

  capture(unit, loser is player):
    description: Takes a unit off the map. You keep it, unless it is on your side.
    do:
      - move: unit to none
      - if loser.team == you.team:
          - move: unit to fallen
          - say: "{{ unit }} falls, and nobody captures it."
        else:
          - move: unit to you.captives
          - say: "{{ you }} captures {{ unit }}."
