# The game's numbers. Lengths are in centimetres. A pack can override any of them.
terms:
  walking_pace:
    description: How far a figure walks in a round.
    is: 4
  running_pace:
    description: How far a figure runs in a round.
    is: 9
  short_reach:
    description: How far a low figure can strike, from base to base.
    is: 2
  long_reach:
    description: How far a high figure can strike, from base to base.
    is: 5
  front_arc:
    description: The degrees in front of a figure that it can see.
    is: 180
  die_sides:
    description: The sides of the die that fights are rolled on.
    is: 6
  most_backing:
    description: The most that friends can add to an attacker's roll.
    is: 2
  runs_that_tire:
    description: How many rounds of running leave a figure out of breath.
    is: 2
  tired_penalty:
    description: What the game master may take off the roll of a figure out of breath.
    is: 1
  orders_a_round:
    description: How many orders each commander or general may give in a round.
    is: 3
  last_round:
    description: The round after which night falls, and the battle is drawn.
    is: 30
  figure_spacing:
    description: From centre to centre, when a band lines up.
    is: 3
  deployment_spacing:
    description: Between the points that a commander is offered in a start area.
    is: 8
  unseen_blows_are_parried:
    description: Whether a figure's roll counts against an attack from behind. If not, it falls.
    is: true
  backers_help_a_defender:
    description: Whether a defender with more backers adds to its roll, as an attacker does.
    is: false
