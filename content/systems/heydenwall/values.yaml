# The game's numbers. Lengths are in centimetres. A pack can override any of them.
terms:
  #: How far a figure walks in a round.
  walking_pace: 4
  #: How far a figure runs in a round.
  running_pace: 9
  #: How far a low figure can strike, from base to base.
  short_reach: 2
  #: How far a high figure can strike, from base to base.
  long_reach: 5
  #: The degrees in front of a figure that it can see.
  front_arc: 180
  #: The sides of the die that fights are rolled on.
  die_sides: 6
  #: The most that friends can add to an attacker's roll.
  most_backing: 2
  #: How many rounds of running leave a figure out of breath.
  runs_that_tire: 2
  #: What the game master may take off the roll of a figure out of breath.
  tired_penalty: 1
  #: How many orders each commander or general may give in a round.
  orders_a_round: 3
  #: The round after which night falls, and the battle is drawn.
  last_round: 30
  #: From centre to centre, when a band lines up.
  figure_spacing: 3
  #: Between the points that a commander is offered in a start area.
  deployment_spacing: 8
  #: Whether a figure's roll counts against an attack from behind. If not, it falls.
  unseen_blows_are_parried: true
  #: Whether a defender with more backers adds to its roll, as an attacker does.
  backers_help_a_defender: false
