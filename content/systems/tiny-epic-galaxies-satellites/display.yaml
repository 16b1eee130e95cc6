displays:
  table:
    override: true
    shows: [round, active_player, ending, planet_row, weapon, rogue_galaxy]
    zones:
      rogue_galaxy: text
      planet_row: text
      weapon: text
    studio:
      shows: [round, active_player, ending, dice, planet_row, weapon, rogue_galaxy]

  player:
    override: true
    shows: [points, level, energy, culture, home, satellites_won, colonies, hand]
    zones:
      home: count
      satellites_won: count
      colonies: text
      hand: text
    studio:
      zones:
        home: names
        satellites_won: count
        colonies: lines
        hand: lines

  planet:
    override: true
    line: >-
      {{ points }} {{ 'point' if points == 1 else 'points' }}, gives {{ resource }}
      {%- if zone == 'Planets' %}, needs {{ track }} {{ symbol }}{% endif %}
      {%- if satellites %}, {{ satellites | length | plural('satellite') }}{% endif %}
      {%- for ship in orbit %}; {{ ship.owner }} on step {{ ship.progress }}{% endfor %}
      {%- for ship in surface %}; {{ ship.owner }} landed{% endfor %}
    studio:
      shows: [orbit, surface, satellites]
      zones:
        orbit: names
        surface: names
        satellites: names
      line: ""

  super_weapon:
    shows: []
    line: >-
      {{ points | plural('point') }}, needs {{ track }} {{ symbol }}
      {%- if satellites %}, {{ satellites | length | plural('satellite') }}{% endif %}
      {%- for ship in orbit %}; {{ ship.owner }} on step {{ ship.progress }}{% endfor %}
    studio:
      shows: [orbit, satellites]
      zones:
        orbit: names
        satellites: names
      line: ""
