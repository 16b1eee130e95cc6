# During an attack or a response, damage and its prevention are added up, and then dealt at once.
state:
  damage_coming: number
  damage_prevented: number

effects:
  suffer(blow is steps):
    description: The enemy's attack or response, as visible cards change it.
    do:
      - set: {damage_coming: 0, damage_prevented: 0}
      - brace
      - for each card in uncovered where on_attack:
          - run: card.on_attack
      - run: blow
      - land_the_blow

  land_the_blow:
    needs: damage_coming > 0 and you in party
    do:
      - let stopped: min(damage_coming, damage_prevented)
      - say: "{{ stopped }} damage is prevented."
        if: stopped > 0
      - lose: {you.health: damage_coming - stopped}
      - set: {damage_coming: 0}

  brace:
    description: The instant before an attack or a response lands.

  damage(amount):
    description: Only the active character's, in an attack or a response, can be prevented.
    says: "take {{ amount }} damage"
    do:
      - if during(suffer) and (you == active_character or not active_character):
          - gain: {damage_coming: amount}
        else:
          - lose: {you.health: amount}

  prevent_damage(amount):
    description: For use during an attack or a response.
    says: "prevent {{ amount }} damage"
    do:
      - gain: {damage_prevented: amount}
