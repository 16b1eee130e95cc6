# How the table is laid out, in the terminal and in the studio.
displays:
  table:
    shows: [round, active_player, ending, tactic_deck, tactic_discards, open_flags]
    zones:
      tactic_discards: count
      open_flags: names
    areas: [sun, sun_trigger, moon, moon_trigger, star, star_trigger]
    studio:
      zones:
        tactic_discards: count
        open_flags: lines

  player:
    shows: [team, points, party, captives, flags, hand]
    studio:
      zones:
        captives: names
        flags: names

  unit:
    line: >-
      health {{ health }}/{{ max_health }}, move {{ movement }}
      {%- if melee %}, melee {{ melee.damage }}{% endif %}
      {%- if missile %}, missile {{ missile.damage }} at {{ missile.range }}, ammo {{ ammo }}{% endif %}
      {%- if spell %}, {{ spell.type }} at {{ spell.range }}, mana {{ mana }}{% endif %}
      {%- if weakened %}, WEAKENED{% endif %}
    studio:
      line: >-
        {{ health }} <health>
        {%- if missile %} {{ ammo }} <ammo>{% endif %}
        {%- if spell %} {{ mana }} <mana>{% endif %}
        {%- if weakened %} **weakened**{% endif %}

  tactic:
    shows: []

  control_flag:
    line: "{{ progress }} of {{ track }}"
