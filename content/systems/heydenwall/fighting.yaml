terms:
  backers(figure, opponent is figure):
    description: The figure's friends who could also strike its opponent.
    is: count(near(friends(figure), opponent, longest_reach) where can_strike(it, opponent))
  backing(attacker is figure, defender is figure):
    max(0, min(backers(attacker, defender) - backers(defender, attacker), most_backing))

effects:
  fight_on(figure, among is list of figure):
    description: The deed of a figure in a fight. It attacks if it can, and otherwise closes in.
    do:
      - let targets: among where can_strike(figure, it)
      - if any(targets):
          - choose: target from targets by master
            ask: "Whom does {{ figure }} attack?"
            prefer: (0 if sees(it, figure) else 10) - health
          - attack: {attacker: figure, defender: target}
        else:
          - walk_at: {figure: figure, foe: first(among)}

  attack(attacker is figure, defender is figure):
    description: A deed. Both roll, and a figure that is hit from behind falls at once.
    needs: not attacker.has_acted
    says: "attack {{ defender }}"
    do:
      - set: {attacker.has_acted: true}
      - face: attacker
        toward: defender
      - roll_to_fight:
          figure: attacker
          help: backing(attacker, defender)
        as: blow
      - roll_to_fight:
          figure: defender
          help: backing(defender, attacker) if backers_help_a_defender else 0
        as: parry
      - say: "{{ attacker }} attacks {{ defender }}: {{ blow }} against {{ parry }}."
      - if blow > parry or not (unseen_blows_are_parried or sees(defender, attacker)):
          - say: "{{ defender }} never saw it coming."
            if: not sees(defender, attacker)
          - wound:
              figure: defender
              amount: 1 if sees(defender, attacker) else defender.health
      - wound: attacker
        if: parry > blow and can_strike(defender, attacker)
      - set: {attacker.runs: 0}

  roll_to_fight(figure, help = 0):
    result: number
    do:
      - if: figure.runs >= runs_that_tire
        may:
          - lose: {result: tired_penalty}
          - say: "{{ figure }} is out of breath."
        by: master
        ask: "{{ figure }} has run for {{ figure.runs }} rounds. Give the penalty?"
        prefer: 1
      - choose: rolled from 1 to die_sides by chance
        ask: "What does {{ figure }} roll?"
      - return: result + rolled + help + figure.bonus

  wound(figure, amount = 1):
    description: Takes health from a figure, which falls when it has none.
    says: "wound {{ figure }}"
    do:
      - lose: {figure.health: amount}
      - if figure.health > 0:
          - say: "{{ figure }} is wounded."
        else:
          - say: "{{ figure }} falls."
          - leave_table: {figure: figure, to: figure.army.fallen}

  leave_table(figure, to is zone):
    description: Takes a figure out of the battle. An army that has none left loses.
    do:
      - place: figure
        at: none
      - move: figure
        to: to
      - if not any(figure.army.ranks):
          - say: "{{ figure.army.enemy }} hold the field."
          - win: players where army == figure.army.enemy
