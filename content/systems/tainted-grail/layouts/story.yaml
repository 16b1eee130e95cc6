layouts:
  event:
    extends: pictured
    frames:
      - id: caption
        text: >-
          {{ 'Random event' if random else kind_name }}
          {%- if days %} · **lasts {{ days }} {{ 'day' if days == 1 else 'days' }}**
          {%- elif all_day %} · **lasts all day**{% endif %}

  quest:
    extends: pictured
    frames:
      - id: heading
        fill: quest
      - id: caption
        text: "{{ kind_name }}{% if days %} · **{{ days }} {{ 'day' if days == 1 else 'days' }}**{% endif %}"
      - id: rosette
        color: quest
      - id: before
        column:
          - text: "**{{ goal | trim }}**"
            padding: [1, 1.5]
            radius: 1
            fill: tint

  # A quest lies among the events, so it has their back.
  event_back:
    extends: deck_back
    frames:
      - id: rosette
        emblem: Event
      - id: name
        text: "{{ 'Random event' if random else 'Event' }}"

  chapter:
    extends: pictured
    size: tarot
    frames:
      - id: heading
        fill: combat
      - id: caption
        text: "{{ kind_name }} {{ number }}"
      - id: rosette
        color: combat
      - id: before
        align: left
        column:
          - text: "**A new campaign starts at** {{ start }}."
          - text: >-
              **Encounters:** difficulty {{ difficulties | listed }}
              {%- if solo_difficulties %} (solo: {{ solo_difficulties | listed }}){% endif %}.
              {% if first_encounters %}On top: {{ first_encounters | listed }}.{% endif %}
          - if: events
            text: |-
              **Events, from the top down:**
              {% for event in events %}{{ loop.index }}. {{ event }}
              {% endfor %}
      - id: text
        text: |-
          {{ text }}
          {% if introduction %}<book> **Read** {{ this.cites.introduction }}.{% endif %}
        align: left

  chapter_back:
    extends: deck_back
    size: tarot
    frames:
      - id: sheet
        fill: [combat, ink]
      - id: rosette
        top: 26
      - id: name
        top: 82
        text: "{{ kind_name }} {{ number }}"
