# The game master is a seat, and is asked the same things whoever fills it. When the rules fill it,
# they take whatever has the highest `prefer`. A pack can override these to give them a temper.
state:
  master: {type: player, name: Game master}

terms:
  #: The figures that a fight keeps from their orders.
  pinned: figures where order and not is_released and any(opponents(it))

effects:
  make_rulings:
    - offer: rulings
      by: master
      ask: Any rulings for this round?
      pass: Play the round
      again: true

  forget_rulings:
    - let ruled_on: figures where bonus != 0 or is_released
    - set: {ruled_on.bonus: 0, ruled_on.is_released: false}

rules:
  set_bonus:
    action: rulings
    text: Give a figure a bonus or a penalty
    prefer: -1
    do:
      - choose: figure from figures
        ask: Which figure?
      - choose: amount from [2, 1, 0, -1, -2]
        ask: "What is added to the rolls of {{ figure }} this round?"
        text: "{{ it | signed }}"
      - set figure.bonus to amount
      - say: "The game master gives {{ figure }} {{ amount | signed }}."

  release:
    action: rulings
    if: not master.scripted and any(pinned)
    text: Let a figure in a fight obey its order
    prefer: -1
    do:
      - choose: figure from pinned
        ask: Which figure?
      - set figure.is_released to true
      - say: "The game master lets {{ figure }} break off."

  own_idea:
    action: rulings
    text: Let a figure act on its own
    prefer: -1
    do:
      - choose: figure from figures
        ask: Which figure?
      - choose: idea from order_book
        ask: "What does {{ figure }} do?"
      - pass_order(idea, to = figure)
      - set figure.is_released to true
