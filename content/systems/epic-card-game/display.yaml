# How the table is laid out, in the terminal and in the studio.
displays:
  table:
    shows: [round, active_player, attackers, blockers]

  player:
    shows: [health, gold, deck, discard, being_played, in_play, hand]
    zones:
      discard: count
      being_played: text

  event:
    line: "{{ alignment }} event, {{ '1 gold' if cost else 'free' }}"
    studio:
      line: ""

  champion:
    line: >-
      {{ offense }}/{{ defense }} {{ alignment }}
      {%- if zone != 'In play' %} champion, {{ '1 gold' if cost else 'free' }}{% endif %}
      {%- if keywords %}, {{ keywords }}{% endif %}
      {%- if wounds %}, {{ wounds }} damage{% endif %}
      {%- if position != 'prepared' %}, {{ position | upper }}{% endif %}
      {%- if deploying %}, deploying{% endif %}
    studio:
      sideways: "{{ 'yes' if position == 'expended' }}"
      line: >-
        {% if zone == 'In play' %}**{{ offense }}/{{ defense }}**
        {%- if wounds %}, {{ wounds }} damage{% endif %}
        {%- if position == 'flipped' %}, flipped{% endif %}
        {%- if deploying %}, deploying{% endif %}
        {%- endif %}
