state:
  #: What abilities and tactics have added to the hit that is about to land.
  extra_damage: number from -99

terms:
  #: What the ground adds to any attack on this unit.
  exposure(unit): 1 if unit.space.terrain == water else -1 if unit.space.terrain == forest else 0
  exposure_to(weapon, unit): exposure(unit) if weapon in ground_affects else 0

effects:
  #: An attack lands on its primary target. Gives the damage done.
  hit(attacker is unit, target is unit, amount, weapon) gives number:
    - set result to max(0, amount + extra_damage + exposure_to(weapon, target))
    - set extra_damage to 0
    - if result > 0:
        - if target == primary_target or not provoked: set provoked to target
        - damage(result, to = target)
      else:
        - say: "{{ target }} is unharmed."

  #: Plain damage. It is no attack, so terrain does not count and nobody counters.
  damage(amount, to is unit):
    needs: amount > 0 and to.space and not (you == harmless_caster and to in enemies)
    says: "deal {{ amount }} damage to {{ to }}"
    do:
      - to.health loses amount
      - say: "{{ to }} takes {{ amount }} damage, and has {{ to.health }} health left."
      - if to.health == 0: capture(to, to.owner)

  #: Takes a unit off the map. You keep it, unless it is on your side.
  capture(unit, loser is player):
    - move unit to none
    - if loser.team == you.team:
        - move unit to fallen
        - say: "{{ unit }} falls, and nobody captures it."
      else:
        - move unit to you.captives
        - say: "{{ you }} captures {{ unit }}."
