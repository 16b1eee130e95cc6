# How the table is laid out, in the terminal and in the studio. A campaign's own state is shown after this.
displays:
  table:
    shows: [chapter, day, quests, todays_events, guardians, line]
    hides_while:
      enemy: [maps, chapter, quests, todays_events, guardians]
    zones:
      todays_events: text
      guardians: lines
      line: spread

  player:
    shows: [afflictions, items, skills, secrets, deck, discard, hand]
    zones:
      afflictions: text
      items: names
      skills: names
      secrets: names
      discard: count
      hand: spread
    face: >-
      {% if character %}
      At **{{ location }}**.
      Health **{{ health }}**/{{ tray.health }},
      energy **{{ energy }}**, terror **{{ terror }}**/{{ tray.terror }}.
      {% if troubles %}**{{ troubles | replace('_', ' ') | upper }}**{% endif %}

      Food {{ food }}, wealth {{ wealth }}, reputation {{ reputation }},
      magic {{ magic }}, experience {{ experience }}

      Aggression {{ aggression }}, courage {{ courage }}, practicality {{ practicality }};
      empathy {{ empathy }}, caution {{ caution }}, spirit {{ spirituality }}
      {% endif %}
    line: "{{ 'at ' ~ location if location }}"
    studio:
      shows:
        - health
        - energy
        - terror
        - food
        - wealth
        - reputation
        - magic
        - experience
        - deck
        - discard
        - hand
        - sheet
        - afflictions
        - items
        - skills
        - secrets
      zones:
        discard: count
        hand: text
      face: >-
        {% if character %}
        <aggression> {{ aggression }} · <courage> {{ courage }} · <practicality> {{ practicality }} ·
        <empathy> {{ empathy }} · <caution> {{ caution }} · <spirituality> {{ spirituality }}

        {% if troubles %}**{{ troubles | replace('_', ' ') | upper }}**{% endif %}
        {% endif %}

  location:
    shows: [left_behind]
    line: "{{ settlement ~ ' settlement' if settlement }}"
    face: |-
      {% if lit %}**Menhir: {{ dial }}**
      {% elif menhir %}Menhir: dark
      {% endif %}{% if settlement %}{{ settlement | capitalize }}
      {% endif %}{% if countdown %}Days left: {{ countdown }}
      {% endif %}{% if time_tokens %}Time tokens: {{ time_tokens }}{% endif %}
    more: |-
      {% if action %}**{{ action.name }}:** {{ action.do }}{% endif %}
    studio:
      face: >-
        {% if lit %}<menhir> **{{ dial }}**{% endif %}
        {% if time_tokens %}<time> {{ time_tokens }}{% endif %}
        {% if countdown %}Days left: {{ countdown }}{% endif %}

  line_card:
    studio:
      line: "{% if time_tokens %}{{ time_tokens }} <time>{% endif %}"

  quest:
    line: "{{ goal }}{% if days or dial %} **Days left: {{ dial }}**{% endif %}"
    studio:
      line: "{% if days or dial %}**Days left: {{ dial }}**{% endif %}"

  item:
    hides: [carried_by]

  reference:
    shows: []

  event:
    line: "{% if countdown %}**Days left: {{ countdown }}**{% endif %}"

  guardian:
    line: "{{ 'at ' ~ location if location }}{% if countdown %} **Days left: {{ countdown }}**{% endif %}"

  # Bonuses are on a card's left and keys on its right, so in the line each key points at the
  # bonus that it gives. A bonus that connected is bold.
  combat_card:
    shows: []
    face: |-
      {% for key in ['aggression', 'courage', 'practicality', 'magic', 'free'] -%}
      {% set bold = '**' if bonuses[key] and key in connections and zone == 'Line' else '' -%}
      {{ (key if key == 'magic' else key[:4]) | capitalize }}
      {{- ' ' ~ bold }}{{ bonuses[key] | join(' ') }}{{ bold }} |
      {%- if multiplier[key] %} x{{ multiplier[key] }}{% endif %}
      {%- if keys[key] or key == 'free' %} {{ keys[key] or '' }}>{% endif %}
      {% endfor %}{% if time_tokens %}**Time tokens: {{ time_tokens }}**{% endif %}

  diplomacy_card:
    shows: []
    face: |-
      {% for key in ['empathy', 'caution', 'spirituality', 'magic', 'free'] -%}
      {% set bold = '**' if bonuses[key] and key in connections and zone == 'Line' else '' -%}
      {{ (key if key == 'magic' else key[:4]) | capitalize }}
      {{- ' ' ~ bold }}{{ bonuses[key] | join(' ') }}{{ bold }} |
      {%- if multiplier[key] %} x{{ multiplier[key] }}{% endif %}
      {%- if keys[key] or key == 'free' %} {{ keys[key] or '' }}>{% endif %}
      {% endfor %}{% if time_tokens %}**Time tokens: {{ time_tokens }}**{% endif %}

  combat:
    shows: []
    face: |-
      {% for key in ['aggression', 'courage', 'practicality', 'magic', 'free'] -%}
      | {% if keys[key] or key == 'free' %}{{ key | capitalize }}
      {%- if multiplier[key] %} x{{ multiplier[key] }}{% endif %} {{ keys[key] or '' }}>{% endif %}
      {% endfor %}
    more: |-
      **Markers: {{ markers }} of {{ value }}**
      {% if traits %}{{ traits | capitalize }}.
      {% endif %}{% for band, attack in attacks | items %}**{{ band }}:** {{ attack }}
      {% endfor %}{% if opportunity %}**Opportunity:** {{ opportunity }}{% endif %}
    studio:
      line: "**Markers: {{ markers }} of {{ value }}**"

  diplomacy:
    shows: []
    face: |-
      {% for key in ['empathy', 'caution', 'spirituality', 'magic', 'free'] -%}
      | {% if keys[key] or key == 'free' %}{{ key | capitalize }}
      {%- if multiplier[key] %} x{{ multiplier[key] }}{% endif %} {{ keys[key] or '' }}>{% endif %}
      {% endfor %}
    more: |-
      **Affinity: {{ marker }}** (win at {{ slots_above }}, lose at -{{ slots_below }})
      {% for one in stages if one.name == stage.name %}**{{ one.name }}**
      {% for key, slots in one.sway | items if slots %}
      {{- 'Sway: ' if loop.first else ', ' }}{{ key }} {{ slots | signed }}{{ '\n' if loop.last }}
      {%- endfor %}Response: {{ one.response }}
      {% endfor %}
    studio:
      line: "**Affinity: {{ marker }}**. {{ stage.name }}"
