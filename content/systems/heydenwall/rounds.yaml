state:
  round: number

terms:
  your_figures:
    is: you.army.ranks where owner == you or you.role == general
    says: each figure that you command
  orders_left: orders_a_round - times(pass_order, actor == you)

effects:
  #: The whole game. A scenario musters its two armies, and then needs only this.
  play_game:
    - set_up:
      says: Take your seats, deploy, and state your strategies.
    - choose: quicker from armies by chance
      says: Draw lots for which army moves first.
    - move: quicker under armies
      says: ""
    - say: "{{ quicker }} will move first."
    - fight_battle:
      says: >-
        An army with no figures left loses. If both still stand when night falls, it is a draw.

  fight_battle:
    goal: true
    do:
      - while round < last_round:
          - round gains 1
          - battle_round
      - say: Night falls, with both sides still on the field.
      - end neutral

  #: Orders, then rulings, then each figure's deed.
  battle_round:
    checkpoint: true
    log: "Round {{ round }}."
    do:
      - phase give_orders for leaders
      - make_rulings
      - do_deeds

  give_orders:
    needs: orders_left > 0 and any(your_figures)
    do:
      - offer: orders
        ask: "Give an order? You have {{ orders_left }} left."
        pass: No more orders
        again: orders_left > 0

  #: One of your bands, or one figure.
  pick_figures gives list of figure:
    - let yours: your_figures
    - choose: called from unique(yours.band) + yours
      ask: Which band or figure?
    - return yours where it == called or band == called

  #: Gives figures an order, and asks for its mark if it has an aim.
  pass_order(given is order, to is list of figure):
    - set: {to.order: given, to.mark: none}
    - let side: first(to).army
    - let marks: side.enemy.ranks if given.aim == foe else side.ranks - to
    - if given.aim != nobody and any(marks):
        - choose: named from marks
          ask: "{{ given }}: who is the mark?"
        - set to.mark to named
    - say: "{{ you }} to {{ to | listed }}: {{ given }}!"

  #: Each figure in turn fights, or follows its order.
  do_deeds:
    - for each figure in figures:
        - if figure.point:
            - let against: opponents(figure)
            - if any(against) and not figure.is_released:
                - end_order figure
                - fight_on(figure, among = against)
              else: follow_order figure
    - set figures.has_acted to false
    - forget_rulings

  #: An order aimed at a foe moves on to the next. One aimed at a friend ends with them.
  follow_order(figure):
    - if figure.order.aim == friend and not figure.mark.point: end_order figure
    - let plan: figure.order if figure.order else figure.army.strategy
    - run: plan.conduct
      with:
        figure: figure
        mark: figure.mark if figure.mark.point else foe_ahead(figure) if plan.aim == foe else none

  end_order(figure):
    needs: figure.order
    says: go back to your side's strategy
    do:
      - set: {figure.order: none, figure.mark: none}

rules:
  order:
    action: orders
    with: {given: order_book}
    text: "{{ given }}"
    do:
      - pick_figures as called
      - pass_order(given, to = called)
