# How the table is laid out, in the terminal and in the studio.
displays:
  table:
    shows: [round, active_player, ending, planet_row, rogue_galaxy]
    zones:
      rogue_galaxy: text
      planet_row: text
    studio:
      shows: [round, active_player, ending, dice, planet_row, rogue_galaxy]

  player:
    shows: [points, level, energy, culture, home, colonies, hand]
    zones:
      home: count
      colonies: text
      hand: text
    studio:
      zones:
        home: names
        colonies: lines
        hand: lines

  ship:
    studio:
      line: "{% if orbiting %}step {{ progress }} of {{ site.track }}{% elif site %}landed{% endif %}"
      badge: <move>
      # The middles of the steps that the `world` layout draws, or else of the globe.
      spot: >-
        {% if orbiting %}{% set step = 6 - site.track + 2 * progress %}
        {{ [25, 18, 15, 18, 25, 37, 50, 63, 75, 82, 85, 82, 75][step] }},
        {{ [63, 55, 46, 36, 28, 23, 21, 23, 28, 36, 46, 55, 63][step] }}
        {% elif site %}50, 46{% endif %}

  planet:
    shows: []
    line: >-
      {{ points }} {{ 'point' if points == 1 else 'points' }}, gives {{ resource }}
      {%- if zone == 'Planets' %}, needs {{ track }} {{ symbol }}{% endif %}
      {%- for ship in orbit %}; {{ ship.owner }} on step {{ ship.progress }}{% endfor %}
      {%- for ship in surface %}; {{ ship.owner }} landed{% endfor %}
    studio:
      shows: [orbit, surface]
      zones:
        orbit: names
        surface: names
      line: ""

  rogue:
    line: "difficulty {{ difficulty }}; dice by level: {{ dice | join(', ') }}"
    studio:
      line: ""

  mission:
    line: "{{ points | plural('point') }}"
    studio:
      line: ""
