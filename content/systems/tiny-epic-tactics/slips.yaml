# What a unit's author is likely to write, under what it should be. Only `check` uses this.
slips:
  max_health: {written_as: [hp, hit points]}
  movement: {written_as: [move, speed]}
  missile: {written_as: [ranged, shoot]}
  ammo: {written_as: [arrows]}
  mana: {written_as: [mp]}
  fighter: {written_as: [warrior]}
  wizard: {written_as: [mage]}
  peak: {written_as: [mountain]}
  weaken: {written_as: [stun]}
  this_captures: {written_as: [this kills]}
  enemies: {written_as: [foes, all, everyone]}
  allies: {written_as: [friends]}
  win_by_holding: {written_as: [hold]}
  win_by_reaching: {written_as: [reach]}
  win_by_escorting: {written_as: [escort]}
  win_by_surviving: {written_as: [survive]}
  win_by_defeating: {written_as: [defeat, kill]}
  ground: {written_as: [area]}
  turns: {written_as: [rounds]}
  rounds: {written_as: [turns]}
  forest: {written_as: [woods, trees]}

  # In a scenario. With no `map`, its spaces are those of every map.
  no_map:
    if: not any(spaces) or count(unique(spaces.name)) < count(spaces)
    hint: Give it a `map`, with the id of one of your `maps`.
  no_rival:
    if: count(players) < 2
    hint: "Raise `players`, or give it a goal and an enemy, as in `scripted_seats: [The Enemy]`."
  no_goal:
    if: is_played_for_points and any(open_flags) and not any(open_flags, any(area(trigger)))
    hint: >-
      Without one it is played for flags, and its map has no area such as `sun_trigger`. Put a goal
      before `play_game`, such as `win_by_defeating: enemies`, or mark the flags' areas. To play
      for points alone, give it the ability `{instead_of: set_out_flags, do: []}`.
  no_corners_to_start_in:
    if: >-
      (any(free_corners) or (is_played_for_goals and any(players, not any(start_ground))))
      and not all(every(start_corner), any(area(it)))
    hint: >-
      Give its map the areas northwest, northeast, southeast and southwest, or place every side
      with `start_party_at` or `send_enemies`.
