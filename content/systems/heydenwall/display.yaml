# How `tablewright play` lays the table out.
displays:
  table:
    shows: [round, master, armies]

  player:
    shows: [role, army]

  army:
    shows: [strategy, home, ranks, fallen, fled]
    zones:
      fallen: names
      fled: names

  band:
    shows: []

  order:
    shows: []

  figure:
    line: >-
      {{ band }}, reach {{ reach }}, health {{ health }}/{{ hit_points }}
      {%- if order %}, {{ order | upper }}{% endif %}
      {%- if mark %} {{ mark }}{% endif %}
      {%- if runs %}, ran {{ runs }}{% endif %}
      {%- if bonus %}, {{ bonus | signed }}{% endif %}
