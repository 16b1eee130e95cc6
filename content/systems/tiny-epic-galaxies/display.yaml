# How `tablewright play` lays the table out.
displays:
  table:
    shows: [round, active_player, last_round, planet_row, rogue_galaxy]
    zones:
      rogue_galaxy: text
      planet_row: text

  player:
    shows: [points, level, energy, culture, home, colonies, hand]
    zones:
      home: count
      colonies: text
      hand: text

  planet:
    shows: []
    line: >-
      {{ points }} {{ 'point' if points == 1 else 'points' }}, gives {{ resource }}
      {%- if zone == 'Planets' %}, needs {{ track }} {{ symbol }}{% endif %}
      {%- for ship in orbit %}; {{ ship.owner }} on step {{ ship.progress }}{% endfor %}
      {%- for ship in surface %}; {{ ship.owner }} landed{% endfor %}

  rogue:
    line: "difficulty {{ difficulty }}; dice by level: {{ dice | join(', ') }}"

  mission:
    line: "{{ points | plural('point') }}"
