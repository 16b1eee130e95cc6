terms:
  breakers: attackers where breakthrough in keywords
  #: What the breakthrough attackers have left after the blockers' whole defense.
  damage_to_spare: sum(breakers.offense) - sum(blockers.defense)

effects:
  #: The damage of an attack that nobody blocked.
  strike_defender:
    - together:
        - for each attacker in attackers: damage(attacker.offense, to = defender, from = attacker)

  #: The damage of a blocked attack. Nothing breaks until all of it is dealt.
  clash:
    - together:
        - let undivided: attackers
        - if damage_to_spare > 0:
            - let spare: damage_to_spare
            - ask: Break through the blockers?
              text: "Break through for {{ spare }} damage"
              may:
                - break_through
                - undivided loses breakers
        - divide_damage(undivided, blockers)
        - divide_damage(blockers, attackers) by divider_of_blockers_damage

  divide_damage(champion, foes is list of champion):
    needs: any(foes) and champion.offense > 0
    do:
      - share: champion.offense among foes
        ask: "Divide the damage that {{ champion }} deals."
        do: damage(share, to = it, from = champion)

  #: Deals each blocker its whole defense, and the defender what is left.
  break_through:
    - for each blocker in blockers: set blocker.resistance to blocker.defense
    - for each attacker in breakers:
        - let force: attacker.offense
        - for each blocker in blockers:
            - let blow: min(force, blocker.resistance)
            - damage(blow, to = blocker, from = attacker)
            - lose: {force: blow, blocker.resistance: blow}
        - damage(force, to = defender, from = attacker)
