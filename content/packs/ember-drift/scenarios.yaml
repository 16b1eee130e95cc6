scenarios:
  rival_empires:
    title: Rival Empires
    description: The standard game.
    players: 2-5
    do:
      - play_game

  sleepers:
    title: Against the Sleepers
    description: Solo, at difficulty 1 of 5.
    scripted_seats: [The Sleeper Fleet]
    do:
      - play_solo: the_sleepers

  gleaners:
    title: Against the Gleaners
    description: Solo, at difficulty 2 of 5.
    scripted_seats: [The Gleaner Fleet]
    do:
      - play_solo: the_gleaners

  iron_synod:
    title: Against the Iron Synod
    description: Solo, at difficulty 3 of 5.
    scripted_seats: [The Iron Synod]
    do:
      - play_solo: the_iron_synod

  hollow_court:
    title: Against the Hollow Court
    description: Solo, at difficulty 4 of 5.
    scripted_seats: [The Hollow Court]
    do:
      - play_solo: the_hollow_court

  long_night:
    title: Against the Long Night
    description: Solo, at difficulty 5 of 5.
    scripted_seats: [The Long Night]
    do:
      - play_solo: the_long_night
