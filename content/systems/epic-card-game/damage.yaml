terms:
  doomed:
    description: The champions that have taken their defense in damage this turn.
    is: champions where wounds > 0 and wounds >= defense

effects:
  damage(amount, to is champion or player, from is card = this):
    description: Deals damage to a champion or a player.
    needs: amount > 0 and (to is player or is_in_play(to))
    says: "deal {{ amount }} damage to {{ to }}"
    log: "{{ from }} deals {{ amount }} damage to {{ to }}."
    do:
      - lose: {to.health: amount}
        if: to is player
      - gain: {to.wounds: amount}
        if: to is champion
      - gain_health: amount
        by: from.owner
        if: righteous in from.keywords and is_in_play(from)

  gain_health(amount):
    needs: amount > 0
    says: "gain {{ amount }} health"
    log: "{{ you }} gains {{ amount }} health."
    do:
      - gain: {you.health: amount}

  lose_health(amount):
    needs: amount > 0
    payable: 0 < amount <= you.health
    says: "lose {{ amount }} health"
    log: "{{ you }} loses {{ amount }} health."
    do:
      - lose: {you.health: amount}

rules:
  lethal_damage:
    when: damage
    if: to is champion and to.wounds >= to.defense
    do:
      - break: doomed

  lost_support:
    description: A wounded champion may have stood only thanks to the one that has gone.
    when: stand_down
    do:
      - break: doomed

  lowered_defense:
    when: boost
    if: champion in doomed
    do:
      - break: doomed
