# Each of these is a figure's deed for the round, so only the first that an order calls is done.
terms:
  halting_distance(figure, foe is figure):
    description: A figure stops as it comes within its own reach, or that of a foe who sees it.
    is: >-
      foe.reach if figure.reach < foe.reach < distance(figure, foe) and sees(foe, figure)
      else figure.reach

effects:
  walk_to(figure, spot is point):
    description: A deed. The figure goes as far toward the spot as a walk takes it.
    needs: not figure.has_acted
    says: "walk to {{ spot }}"
    do:
      - travel: figure
        toward: spot
        up_to: walking_pace
      - set: {figure.has_acted: true, figure.runs: 0}

  run_to(figure, spot is point):
    description: A deed. The figure goes as far toward the spot as a run takes it.
    needs: not figure.has_acted
    says: "run to {{ spot }}"
    do:
      - travel: figure
        toward: spot
        up_to: running_pace
      - set: {figure.has_acted: true}
      - gain: {figure.runs: 1}

  walk_at(figure, foe is optional figure):
    description: A deed. It stops within reach of the foe. With no foe, it turns about.
    needs: not figure.has_acted
    says: "walk at {{ foe }}"
    do:
      - close_with: {figure: figure, foe: foe, pace: walking_pace}
      - set: {figure.runs: 0}

  run_at(figure, foe is optional figure):
    description: A deed. It stops within reach of the foe. With no foe, it turns about.
    needs: not figure.has_acted
    says: "run at {{ foe }}"
    do:
      - close_with: {figure: figure, foe: foe, pace: running_pace}
      - set: {figure.runs: figure.runs + 1 if foe else 0}

  close_with(figure, foe is optional figure, pace):
    description: With no foe to go for, the figure turns about to look for one.
    do:
      - if foe:
          - travel: figure
            toward: foe
            up_to: pace
            stop_at: halting_distance(figure, foe)
          - face: figure
            toward: foe
        else:
          - face: figure
            toward: figure.facing + 180
      - set: {figure.has_acted: true}

  stand_facing(figure, foe is optional figure):
    description: A deed. With no foe, the figure stays as it is.
    needs: not figure.has_acted
    says: "stand still, and face {{ foe }}"
    do:
      - face: figure
        toward: foe
        if: foe
      - set: {figure.has_acted: true, figure.runs: 0}

  back_away(figure):
    description: A deed. The figure goes on facing the way that it was.
    needs: not figure.has_acted
    says: walk backward, toward your own edge of the table
    do:
      - let ahead: figure.facing
      - walk_to: {figure: figure, spot: home_edge(figure)}
      - face: figure
        toward: ahead

  run_away(figure):
    description: A deed. A figure that reaches the edge has fled.
    needs: not figure.has_acted
    says: run to your own edge of the table, and leave by it
    do:
      - run_to: {figure: figure, spot: home_edge(figure)}
      - if touching(figure, home_edge(figure)):
          - say: "{{ figure }} flees the field."
          - leave_table: {figure: figure, to: figure.army.fled}
