terms:
  figures:
    is: armies.ranks
    says: each figure
  foes(figure):
    is: figure.army.enemy.ranks
    says: each foe
  friends(figure):
    is: figure.army.ranks - figure
    says: each friend
  #: Whether the other is in the figure's front arc.
  sees(figure, other is figure):
    is: in_arc(figure, other, front_arc)
    says: "{{ figure }} sees {{ other }}"
  #: It is `none` if the figure sees no foe.
  foe_ahead(figure):
    is: nearest(foes(figure) where sees(figure, it), figure)
    says: the nearest foe in sight
  can_strike(figure, other is figure):
    is: reaches(figure, other, figure.reach) and sees(figure, other)
    says: "{{ figure }} can strike {{ other }}"
  #: The foes that a figure is in a fight with, nearest first.
  opponents(figure):
    is: >-
      near(foes(figure), figure, longest_reach) as foe
      where sees(figure, foe) and (can_strike(figure, foe) or can_strike(foe, figure))
    says: each opponent
  #: Whether a foe with nobody else to fight has turned on the figure, close by.
  is_waiting_for(foe is figure, figure): >-
    distance(foe, figure) <= running_pace and in_arc(foe, figure, front_arc / 2)
    and not any(opponents(foe))
  bearing(way is compass_point):
    0 if way == north else 90 if way == east else 180 if way == south else 270
  home_edge(figure):
    is: edge_from(figure, bearing(figure.army.home))
    says: its own edge of the table
  back_of(figure):
    is: point_from(figure, figure.facing + 180, figure_spacing)
    says: "the back of {{ figure }}"
  shoulders_of(foe is figure, out):
    "[point_from(foe, foe.facing + 115, out), point_from(foe, foe.facing - 115, out)]"
  #: Just behind the foe's nearer shoulder. From far off, a figure first swings wide.
  flank_of(foe is figure, figure):
    is: >-
      nearest(
        shoulders_of(foe, running_pace if distance(figure, foe) > running_pace else walking_pace),
        figure)
    says: "the nearer flank of {{ foe }}"
