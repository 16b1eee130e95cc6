# A map marks each flag's six spaces as an area, and its trigger space as another.
kinds:
  control_flag:
    name: Flag
    layout: control_flag
    back: tactic_back
    fields:
      ground: {type: text, description: The map's area that it stands for.}
      trigger: {type: text, description: The map's area that holds its trigger space.}
      track: {type: number, min: 1, max: 6, default: 3}
      progress: {type: number, start: 0, max: track}
      triggered: {type: flag, start: false}

cards:
  sun_flag:
    kind: control_flag
    name: Sun Flag
    ground: sun
    trigger: sun_trigger
  moon_flag:
    kind: control_flag
    name: Moon Flag
    ground: moon
    trigger: moon_trigger
  star_flag:
    kind: control_flag
    name: Star Flag
    ground: star
    trigger: star_trigger

zones:
  open_flags: {holds: control_flag}
  flags: {for_each: player, holds: control_flag}

terms:
  strength(player, flag is control_flag):
    description: How many units a player's team has in a flag's area.
    is: count(area(flag.ground).occupants where owner.team == player.team)
  has_majority(flag is control_flag): strength(you, flag) > max(rivals, strength(it, flag))
  is_triggered(flag is control_flag):
    flag.triggered or any(area(flag.trigger).occupants, owner == you)

effects:
  set_out_flags:
    description: Puts every flag up for taking. A scenario with no flags replaces this.
    do:
      - move: every(control_flag) to open_flags

  check_control:
    - advance_flag: open_flags where is_triggered(it) and has_majority(it)

  advance_flag(flag is control_flag):
    description: Moves a flag a step along its track. At the end, you take it.
    do:
      - set: {flag.triggered: true}
      - gain: {flag.progress: 1}
      - say: "{{ you }} advances the {{ flag }} to {{ flag.progress }} of {{ flag.track }}."
      - if flag.progress == flag.track:
          - move: flag to you.flags
          - say: "{{ you }} takes the {{ flag }}."
