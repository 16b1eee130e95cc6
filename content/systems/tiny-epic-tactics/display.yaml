# How `tablewright play` lays the table out.
displays:
  table:
    shows: [round, active_player, ending, tactic_deck, tactic_discards, open_flags]
    zones:
      tactic_discards: count
      open_flags: names
    areas: [sun, sun_trigger, moon, moon_trigger, star, star_trigger]

  player:
    shows: [team, points, party, captives, flags, hand]

  unit:
    line: >-
      health {{ health }}/{{ max_health }}, move {{ movement }}
      {%- if melee %}, melee {{ melee.damage }}{% endif %}
      {%- if missile %}, missile {{ missile.damage }} at {{ missile.range }}, ammo {{ ammo }}{% endif %}
      {%- if spell %}, {{ spell.type }} at {{ spell.range }}, mana {{ mana }}{% endif %}
      {%- if weakened %}, WEAKENED{% endif %}

  tactic:
    shows: []

  control_flag:
    line: "{{ progress }} of {{ track }}"
