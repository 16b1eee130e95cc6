terms:
  #: The champions that have taken their defense in damage this turn.
  doomed: champions where wounds > 0 and wounds >= defense

effects:
  #: Deals damage to a champion or a player.
  damage(amount, to is champion or player, from is card = this):
    needs: amount > 0 and (to is player or is_in_play(to))
    says: "deal {{ amount }} damage to {{ to }}"
    log: "{{ from }} deals {{ amount }} damage to {{ to }}."
    do:
      - if to is player: to.health loses amount
      - if to is champion: to.wounds gains amount
      - if righteous in from.keywords and is_in_play(from): gain_health amount by from.owner

  gain_health(amount):
    needs: amount > 0
    says: "gain {{ amount }} health"
    log: "{{ you }} gains {{ amount }} health."
    do: you.health gains amount

  lose_health(amount):
    needs: amount > 0
    payable: 0 < amount <= you.health
    says: "lose {{ amount }} health"
    log: "{{ you }} loses {{ amount }} health."
    do: you.health loses amount

rules:
  lethal_damage:
    when: damage
    if: to is champion and to.wounds >= to.defense
    do: break doomed

  #: A wounded champion may have stood only thanks to the one that has gone.
  lost_support:
    when: stand_down
    do: break doomed

  lowered_defense:
    when: boost
    if: champion in doomed
    do: break doomed
