# Each of these is a figure's deed for the round, so only the first that an order calls is done.
terms:
  #: A figure stops as it comes within its own reach, or that of a foe who sees it.
  halting_distance(figure, foe is figure): >-
    foe.reach if figure.reach < foe.reach < distance(figure, foe) and sees(foe, figure)
    else figure.reach

effects:
  #: A deed. The figure goes as far toward the spot as a walk takes it.
  walk_to(figure, spot is point):
    needs: not figure.has_acted
    says: "walk to {{ spot }}"
    do:
      - travel: figure toward spot
        up_to: walking_pace
      - set: {figure.has_acted: true, figure.runs: 0}

  #: A deed. The figure goes as far toward the spot as a run takes it.
  run_to(figure, spot is point):
    needs: not figure.has_acted
    says: "run to {{ spot }}"
    do:
      - travel: figure toward spot
        up_to: running_pace
      - set figure.has_acted to true
      - figure.runs gains 1

  #: A deed. It stops within reach of the foe. With no foe, it turns about.
  walk_at(figure, foe is optional figure):
    needs: not figure.has_acted
    says: "walk at {{ foe }}"
    do:
      - close_with(figure, foe, walking_pace)
      - set figure.runs to 0

  #: A deed. It stops within reach of the foe. With no foe, it turns about.
  run_at(figure, foe is optional figure):
    needs: not figure.has_acted
    says: "run at {{ foe }}"
    do:
      - close_with(figure, foe, running_pace)
      - set figure.runs to figure.runs + 1 if foe else 0

  #: With no foe to go for, the figure turns about to look for one.
  close_with(figure, foe is optional figure, pace):
    - if foe:
        - travel: figure toward foe
          up_to: pace
          stop_at: halting_distance(figure, foe)
        - face figure toward foe
      else: face figure toward figure.facing + 180
    - set figure.has_acted to true

  #: A deed. With no foe, the figure stays as it is.
  stand_facing(figure, foe is optional figure):
    needs: not figure.has_acted
    says: "stand still, and face {{ foe }}"
    do:
      - if foe: face figure toward foe
      - set: {figure.has_acted: true, figure.runs: 0}

  #: A deed. The figure goes on facing the way that it was.
  back_away(figure):
    needs: not figure.has_acted
    says: walk backward, toward your own edge of the table
    do:
      - let ahead: figure.facing
      - walk_to(figure, home_edge(figure))
      - face figure toward ahead

  #: A deed. A figure that reaches the edge has fled.
  run_away(figure):
    needs: not figure.has_acted
    says: run to your own edge of the table, and leave by it
    do:
      - run_to(figure, home_edge(figure))
      - if touching(figure, home_edge(figure)):
          - say: "{{ figure }} flees the field."
          - leave_table(figure, to = figure.army.fled)
