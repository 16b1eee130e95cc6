# Each of these is a figure's deed for the round, so only the first that an order calls is done.
terms:
  halting_distance:
    description: A figure stops as it comes within its own reach, or that of a foe who sees it.
    takes: {figure: figure, foe: figure}
    is: >-
      foe.reach if figure.reach < foe.reach < distance(figure, foe) and sees(foe, figure)
      else figure.reach

effects:
  walk_to:
    description: A deed. The figure goes as far toward the spot as a walk takes it.
    takes: {figure: figure, spot: point}
    needs: not figure.has_acted
    says: "walk to {{ spot }}"
    do:
      - travel: figure
        toward: spot
        up_to: walking_pace
      - set: {figure.has_acted: true, figure.runs: 0}

  run_to:
    description: A deed. The figure goes as far toward the spot as a run takes it.
    takes: {figure: figure, spot: point}
    needs: not figure.has_acted
    says: "run to {{ spot }}"
    do:
      - travel: figure
        toward: spot
        up_to: running_pace
      - set: {figure.has_acted: true}
      - gain: {figure.runs: 1}

  walk_at:
    description: A deed. It stops within reach of the foe. With no foe, it turns about.
    takes:
      figure: figure
      foe: {type: figure, optional: true}
    needs: not figure.has_acted
    says: "walk at {{ foe }}"
    do:
      - close_with: {figure: figure, foe: foe, pace: walking_pace}
      - set: {figure.runs: 0}

  run_at:
    description: A deed. It stops within reach of the foe. With no foe, it turns about.
    takes:
      figure: figure
      foe: {type: figure, optional: true}
    needs: not figure.has_acted
    says: "run at {{ foe }}"
    do:
      - close_with: {figure: figure, foe: foe, pace: running_pace}
      - set:
          figure.runs: figure.runs + 1 if foe else 0

  close_with:
    description: With no foe to go for, the figure turns about to look for one.
    takes:
      figure: figure
      foe: {type: figure, optional: true}
      pace: number
    do:
      - if: foe
        then:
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

  stand_facing:
    description: A deed. With no foe, the figure stays as it is.
    takes:
      figure: figure
      foe: {type: figure, optional: true}
    needs: not figure.has_acted
    says: "stand still, and face {{ foe }}"
    do:
      - face: figure
        toward: foe
        if: foe
      - set: {figure.has_acted: true, figure.runs: 0}

  back_away:
    description: A deed. The figure goes on facing the way that it was.
    takes: {figure: figure}
    needs: not figure.has_acted
    says: walk backward, toward your own edge of the table
    do:
      - let: {ahead: figure.facing}
      - walk_to: {figure: figure, spot: home_edge(figure)}
      - face: figure
        toward: ahead

  run_away:
    description: A deed. A figure that reaches the edge has fled.
    takes: {figure: figure}
    needs: not figure.has_acted
    says: run to your own edge of the table, and leave by it
    do:
      - run_to: {figure: figure, spot: home_edge(figure)}
      - if: touching(figure, home_edge(figure))
        then:
          - say: "{{ figure }} flees the field."
          - leave_table: {figure: figure, to: figure.army.fled}
