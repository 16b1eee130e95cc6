terms:
  #: The figure's friends who could also strike its opponent.
  backers(figure, opponent is figure):
    count(near(friends(figure), opponent, longest_reach) where can_strike(it, opponent))
  backing(attacker is figure, defender is figure):
    max(0, min(backers(attacker, defender) - backers(defender, attacker), most_backing))

effects:
  #: The deed of a figure in a fight. It attacks if it can, and otherwise closes in.
  fight_on(figure, among is list of figure):
    - let targets: among where can_strike(figure, it)
    - if any(targets):
        - choose: target from targets by master
          ask: "Whom does {{ figure }} attack?"
          prefer: (0 if sees(it, figure) else 10) - health
        - attack(figure, target)
      else: walk_at(figure, foe = first(among))

  #: A deed. Both roll, and a figure that is hit from behind falls at once.
  attack(attacker is figure, defender is figure):
    needs: not attacker.has_acted
    says: "attack {{ defender }}"
    do:
      - set attacker.has_acted to true
      - face attacker toward defender
      - roll_to_fight(attacker, help = backing(attacker, defender)) as blow
      - roll_to_fight:
          figure: defender
          help: backing(defender, attacker) if backers_help_a_defender else 0
        as: parry
      - say: "{{ attacker }} attacks {{ defender }}: {{ blow }} against {{ parry }}."
      - if blow > parry or not (unseen_blows_are_parried or sees(defender, attacker)):
          - say: "{{ defender }} never saw it coming."
            if: not sees(defender, attacker)
          - wound(defender, amount = 1 if sees(defender, attacker) else defender.health)
      - if parry > blow and can_strike(defender, attacker): wound attacker
      - set attacker.runs to 0

  roll_to_fight(figure, help = 0) gives number:
    - if: figure.runs >= runs_that_tire
      may:
        - result loses tired_penalty
        - say: "{{ figure }} is out of breath."
      by: master
      ask: "{{ figure }} has run for {{ figure.runs }} rounds. Give the penalty?"
      prefer: 1
    - choose: rolled from 1 to die_sides by chance
      ask: "What does {{ figure }} roll?"
    - return result + rolled + help + figure.bonus

  #: Takes health from a figure, which falls when it has none.
  wound(figure, amount = 1):
    says: "wound {{ figure }}"
    do:
      - figure.health loses amount
      - if figure.health > 0:
          - say: "{{ figure }} is wounded."
        else:
          - say: "{{ figure }} falls."
          - leave_table(figure, to = figure.army.fallen)

  #: Takes a figure out of the battle. An army that has none left loses.
  leave_table(figure, to is zone):
    - place figure at none
    - {move: figure, to: to}
    - if not any(figure.army.ranks):
        - say: "{{ figure.army.enemy }} hold the field."
        - win players where army == figure.army.enemy
