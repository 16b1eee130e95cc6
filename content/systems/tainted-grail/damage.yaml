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
      - land_the_blow

  land_the_blow:
    needs: damage_coming > 0 and you in party
    do:
      - let:
          stopped: min(damage_coming, damage_prevented)
      - say: "{{ stopped }} damage is prevented."
        if: stopped > 0
      - lose: {you.health: damage_coming - stopped}
      - set: {damage_coming: 0}

  brace:
    description: The instant before an attack or a response lands.

  damage:
    description: Only the active character's, in an attack or a response, can be prevented.
    takes: {amount: number}
    says: "take {{ amount }} damage"
    do:
      - if: during(suffer) and (you == active_character or not active_character)
        then:
          - gain: {damage_coming: amount}
        else:
          - lose: {you.health: amount}

  prevent_damage:
    description: For use during an attack or a response.
    takes: {amount: number}
    says: "prevent {{ amount }} damage"
    do:
      - gain: {damage_prevented: amount}
