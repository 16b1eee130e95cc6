# During an attack or a response, damage and its prevention are added up, and then dealt at once.
state:
  damage_coming: number
  damage_prevented: number

effects:
  #: The enemy's attack or response, as visible cards change it.
  suffer(blow is steps):
    - set: {damage_coming: 0, damage_prevented: 0}
    - brace
    - for each card in uncovered where on_attack: run card.on_attack
    - run blow
    - land_the_blow

  land_the_blow:
    needs: damage_coming > 0 and you in party
    do:
      - let stopped: min(damage_coming, damage_prevented)
      - say: "{{ stopped }} damage is prevented."
        if: stopped > 0
      - you.health loses damage_coming - stopped
      - set damage_coming to 0

  #: The instant before an attack or a response lands.
  brace:

  #: Only the active character's, in an attack or a response, can be prevented.
  damage(amount):
    says: "take {{ amount }} damage"
    do:
      - if during(suffer) and (you == active_character or not active_character):
          - damage_coming gains amount
        else: you.health loses amount

  #: For use during an attack or a response.
  prevent_damage(amount):
    says: "prevent {{ amount }} damage"
    do: damage_prevented gains amount
