terms:
  figures:
    is: armies.ranks
    says: each figure
  foes:
    takes: {figure: figure}
    is: figure.army.enemy.ranks
    says: each foe
  friends:
    takes: {figure: figure}
    is: figure.army.ranks - figure
    says: each friend
  sees:
    takes: {figure: figure, other: figure}
    is: in_arc(figure, other, front_arc)
    says: "{{ figure }} sees {{ other }}"
  foe_ahead:
    takes: {figure: figure}
    is: nearest(foes(figure) where sees(figure, it), figure)
    says: the nearest foe in sight
  can_strike:
    takes: {figure: figure, other: figure}
    is: reaches(figure, other, figure.reach) and sees(figure, other)
    says: "{{ figure }} can strike {{ other }}"
  opponents:
    description: The foes that a figure is in a fight with, nearest first.
    takes: {figure: figure}
    is: >-
      near(foes(figure), figure, longest_reach) as foe
      where sees(figure, foe) and (can_strike(figure, foe) or can_strike(foe, figure))
    says: each opponent
  bearing:
    takes:
      way: {type: choice, of: [north, east, south, west]}
    is: 0 if way == north else 90 if way == east else 180 if way == south else 270
  home_edge:
    takes: {figure: figure}
    is: edge_from(figure, bearing(figure.army.home))
    says: its own edge of the table
  back_of:
    takes: {figure: figure}
    is: point_from(figure, figure.facing + 180, figure_spacing)
    says: "the back of {{ figure }}"
  flank_of:
    description: A point off the foe's shoulder, on the side that the figure is nearer to.
    takes: {foe: figure, figure: figure}
    is: >-
      nearest(
        [point_from(foe, foe.facing + 115, running_pace), point_from(foe, foe.facing - 115, running_pace)],
        figure)
    says: "the nearer flank of {{ foe }}"
