terms:
  breakers: attackers where breakthrough in keywords
  damage_to_spare:
    description: What the breakthrough attackers have left after the blockers' whole defense.
    is: sum(breakers.offense) - sum(blockers.defense)

effects:
  strike_defender:
    description: The damage of an attack that nobody blocked.
    do:
      - together:
          - for each attacker in attackers:
              - damage: {amount: attacker.offense, to: defender, from: attacker}

  clash:
    description: The damage of a blocked attack. Nothing breaks until all of it is dealt.
    do:
      - together:
          - let undivided: attackers
          - if damage_to_spare > 0:
              - let spare: damage_to_spare
              - ask: Break through the blockers?
                text: "Break through for {{ spare }} damage"
                may:
                  - break_through
                  - lose: {undivided: breakers}
          - divide_damage: {champion: undivided, foes: blockers}
          - divide_damage: {champion: blockers, foes: attackers}
            by: divider_of_blockers_damage

  divide_damage(champion, foes is list of champion):
    needs: any(foes) and champion.offense > 0
    do:
      - share: champion.offense
        among: foes
        ask: "Divide the damage that {{ champion }} deals."
        do:
          - damage: {amount: share, to: it, from: champion}

  break_through:
    description: Deals each blocker its whole defense, and the defender what is left.
    do:
      - for each blocker in blockers:
          - set: {blocker.resistance: blocker.defense}
      - for each attacker in breakers:
          - let force: attacker.offense
          - for each blocker in blockers:
              - let blow: min(force, blocker.resistance)
              - damage: {amount: blow, to: blocker, from: attacker}
              - lose: {force: blow, blocker.resistance: blow}
          - damage: {amount: force, to: defender, from: attacker}
