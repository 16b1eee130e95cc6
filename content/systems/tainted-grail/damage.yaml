# During an attack or a response, damage and its prevention are added up, and then dealt at once.
state:
  damage_coming: {type: number}
  damage_prevented: {type: number}

effects:
  suffer:
    description: The enemy's attack or response, as visible cards change it.
    takes: {blow: steps}
    do:
      - set: {damage_coming: 0, damage_prevented: 0}
      - brace
      - for_each: card
        in: uncovered where on_attack
        do:
          - run: card.on_attack
      - run: blow
      - if: damage_coming > 0 and damage_prevented > 0
        then:
          - let: {stopped: "min(damage_coming, damage_prevented)"}
          - say: "{{ stopped }} damage is prevented."
      - wound: damage_coming - damage_prevented

  brace:
    description: The instant before an attack or a response lands.

  damage:
    takes: {amount: number}
    says: "take {{ amount }} damage"
    do:
      - if: during(suffer)
        then:
          - gain: {damage_coming: amount}
        else:
          - wound: amount

  prevent_damage:
    takes: {amount: number}
    says: "prevent {{ amount }} damage"
    do:
      - gain: {damage_prevented: amount}

  wound:
    takes: {amount: number}
    needs: amount > 0
    do:
      - lose: {you.health: amount}
