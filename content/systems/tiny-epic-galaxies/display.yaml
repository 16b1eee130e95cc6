# How `tablewright play` lays the table out.
displays:
  table:
    shows: [round, active_player, last_round, dice, planet_deck, row]
    zones:
      row: text

  player:
    shows: [points, level, energy, culture, home, colonies, hand]
    zones:
      home: count
      colonies: text
      hand: text

  planet:
    shows: []
    line: >-
      {{ points | plural('point') }}, {{ resource }}
      {%- if zone == 'Planets' %}, {{ track }} {{ symbol }}{% endif %}
      {%- for ship in orbit %}; {{ ship.owner }} on step {{ ship.progress }}{% endfor %}
      {%- for ship in surface %}; {{ ship.owner }} landed{% endfor %}

  mission:
    line: "{{ points | plural('point') }}"
