# How `tablewright play` lays the table out. A campaign's own state is shown after this.
displays:
  table:
    shows: [chapter, day, quests, todays_events, guardians, line]
    hides_while:
      enemy: [maps, chapter, quests, todays_events, guardians]
    zones:
      todays_events: text
      line: spread

  player:
    shows: [items, skills, secrets, deck, discard, hand]
    zones:
      items: names
      skills: names
      secrets: names
      discard: count
      hand: spread
    face: >-
      {% if character %}
      **{{ character }}** at {{ location }}.
      Health **{{ health }}**/{{ tray.health }},
      energy **{{ energy }}**, terror **{{ terror }}**/{{ tray.terror }}.
      {% if troubles %}**{{ troubles | upper }}**{% endif %}

      Food {{ food }}, wealth {{ wealth }}, reputation {{ reputation }},
      magic {{ magic }}, experience {{ experience }}

      Aggression {{ aggression }}, courage {{ courage }}, practicality {{ practicality }};
      empathy {{ empathy }}, caution {{ caution }}, spirit {{ spirituality }}
      {% endif %}
    line: "{{ character }}"

  location:
    shows: [left_behind]
    line: "{{ settlement ~ ' settlement' if settlement }}"
    face: |-
      {% if lit %}**Menhir: {{ dial }}**
      {% elif menhir %}Menhir: dark
      {% endif %}{% if settlement %}{{ settlement | capitalize }}
      {% endif %}{% if time_tokens %}{{ time_tokens | plural('time token') }}{% endif %}

  quest:
    line: "{{ goal }}{% if days %} **Days left: {{ dial }}**{% endif %}"

  guardian:
    line: at {{ location }}

  # A card's bonuses are on its left and its keys on its right, so in the line each key points
  # at the bonus that it gives. A bonus that connected is bold.
  combat_card:
    face: |-
      {% for key in ['aggression', 'courage', 'practicality', 'magic', 'free'] -%}
      {% set mark = '**' if key in connections and zone == 'Line' and bonuses[key] else '' -%}
      {{ key[:4] | capitalize }} {{ mark }}{{ bonuses[key] | join(' ') }}{{ mark }} | {{ 'x' ~ multiplier[key] if multiplier[key] }} {{ keys[key] ~ '>' if keys[key] else '>' if key == 'free' }}
      {% endfor %}{% if time_tokens %}**{{ time_tokens | plural('time token') }}**{% endif %}

  diplomacy_card:
    face: |-
      {% for key in ['empathy', 'caution', 'spirituality', 'magic', 'free'] -%}
      {% set mark = '**' if key in connections and zone == 'Line' and bonuses[key] else '' -%}
      {{ key[:4] | capitalize }} {{ mark }}{{ bonuses[key] | join(' ') }}{{ mark }} | {{ 'x' ~ multiplier[key] if multiplier[key] }} {{ keys[key] ~ '>' if keys[key] else '>' if key == 'free' }}
      {% endfor %}{% if time_tokens %}**{{ time_tokens | plural('time token') }}**{% endif %}

  combat:
    face: |-
      {% for key in ['aggression', 'courage', 'practicality', 'magic', 'free'] -%}
      | {{ key }} {{ 'x' ~ multiplier[key] if multiplier[key] }} {{ keys[key] ~ '>' if keys[key] else '>' if key == 'free' else '--' }}
      {% endfor %}**Markers: {{ markers }} of {{ value }}**

  diplomacy:
    face: |-
      {% for key in ['empathy', 'caution', 'spirituality', 'magic', 'free'] -%}
      | {{ key }} {{ 'x' ~ multiplier[key] if multiplier[key] }} {{ keys[key] ~ '>' if keys[key] else '>' if key == 'free' else '--' }}
      {% endfor %}**Affinity: {{ marker | signed }} of {{ slots_above }}**
