# A map marks each flag's six spaces as an area, and its trigger space as another.
kinds:
  control_flag:
    name: Flag
    layout: control_flag
    back: tactic_back
    fields:
      #: The map's area that it stands for.
      ground: text
      #: The map's area that holds its trigger space.
      trigger: text
      track: number from 1 to 6 (default 3)
      progress: kept number up to track
      triggered: kept flag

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
  #: How many units a player's team has in a flag's area.
  strength(player, flag is control_flag):
    count(area(flag.ground).occupants where owner.team == player.team)
  has_majority(flag is control_flag): strength(you, flag) > max(rivals, strength(it, flag))
  is_triggered(flag is control_flag):
    flag.triggered or any(area(flag.trigger).occupants, owner == you)

effects:
  #: Puts every flag up for taking. A scenario with no flags replaces this.
  set_out_flags: move every(control_flag) to open_flags

  check_control: advance_flag(open_flags where is_triggered(it) and has_majority(it))

  #: Moves a flag a step along its track. At the end, you take it.
  advance_flag(flag is control_flag):
    - set flag.triggered to true
    - flag.progress gains 1
    - say: "{{ you }} advances the {{ flag }} to {{ flag.progress }} of {{ flag.track }}."
    - if flag.progress == flag.track:
        - move flag to you.flags
        - say: "{{ you }} takes the {{ flag }}."
