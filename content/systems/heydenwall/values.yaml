# The game's numbers. Lengths are in centimetres. A pack can override any of them.
terms:
  walking_pace: {is: 4}
  running_pace: {is: 9}
  short_reach: {is: 2}
  long_reach: {is: 5}
  front_arc: {is: 180}
  die_sides: {is: 6}
  most_backing: {is: 2}
  runs_that_tire: {is: 2}
  tired_penalty: {is: 1}
  orders_a_round: {is: 3}
  last_round: {is: 30}
  figure_spacing:
    description: From centre to centre, when a band lines up.
    is: 3
  deployment_spacing:
    description: Between the points that a commander is offered in a start area.
    is: 8
