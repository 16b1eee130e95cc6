# How the table is laid out, in the terminal and in the studio.
displays:
  table:
    shows: [round, master, armies]

  player:
    shows: []

  army:
    shows: [ranks, fallen, fled]
    line: >-
      {% if leader %}{{ leader }}, {% endif %}from the {{ home }}
      {%- if strategy %}; strategy: {{ strategy }}{% endif %}
    zones:
      fallen: names
      fled: names
    studio:
      zones:
        ranks: names
        fallen: count
        fled: count

  band:
    shows: []
    studio:
      picture: false

  order:
    shows: []

  figure:
    # Capitals for the side of the odd seats, and small letters for the even.
    mark: "{{ name[:2] | upper if owner.seat % 2 else name[:2] | lower }}"
    line: >-
      {{ band }}{% if owner != army.leader %} ({{ owner }}){% endif %}, reach {{ reach }}, health {{ health }}/{{ hit_points }}
      {%- if order %}, {{ order | upper }}{% endif %}
      {%- if mark %} {{ mark }}{% endif %}
      {%- if runs %}, ran {{ runs }}{% endif %}
      {%- if bonus %}, {{ bonus | signed }}{% endif %}
    studio:
      picture: false
      badge: "{{ health }}/{{ hit_points }}"
      line: >-
        {{ health }}/{{ hit_points }} <heart>
        {%- if order %} {{ order }}{% endif %}
        {%- if mark %} {{ mark }}{% endif %}
        {%- if bonus %}, {{ bonus | signed }}{% endif %}
