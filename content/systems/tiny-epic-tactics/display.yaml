# How the table is laid out, in the terminal and in the studio.
displays:
  table:
    shows: [round, time_limit_for_goals, active_player, ending, tactic_deck, tactic_discards, open_flags]
    hides_while:
      is_played_for_points: [time_limit_for_goals]
      is_played_for_goals: [ending, open_flags]
    zones:
      tactic_discards: count
      open_flags: names
    areas: [sun, sun_trigger, moon, moon_trigger, star, star_trigger]
    studio:
      zones:
        tactic_discards: count
        open_flags: lines

  player:
    shows: [team, points, party, captives, flags, hand, scenario_goals, units_to_come]
    hides_while:
      is_played_for_points: [scenario_goals, units_to_come]
      is_played_for_goals: [points, flags]
    zones:
      scenario_goals: lines
      units_to_come: names
    studio:
      zones:
        scenario_goals: lines
        units_to_come: names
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
      badge: "{{ health }}/{{ max_health }}"
      line: >-
        {{ health }} <health>
        {%- if missile %} {{ ammo }} <ammo>{% endif %}
        {%- if spell %} {{ mana }} <mana>{% endif %}
        {%- if weakened %} **weakened**{% endif %}

  tactic:
    shows: []

  control_flag:
    line: "{{ progress }} of {{ track }}"

  scenario_goal:
    line: >-
      {{ subjects }}{{ ' to ' if subjects and site }}{{ site }}
      {%- if needed %}{{ '; ' if site }}{{ needed | plural(counted_in) }}{% endif %}
      {%- if tally %}, {{ tally }} so far{% endif %}
