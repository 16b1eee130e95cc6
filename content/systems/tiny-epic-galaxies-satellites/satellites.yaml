kinds:
  satellite:
    layout: satellite
    back: satellite
    fields:
      #: The empire level that gives it. Keep one on that level of each mat.
      level: number from 2

# Which levels give one is ours. A pack changes a `level` with `override: true`.
cards:
  first_satellite:
    kind: satellite
    name: Satellite
    count: 5
    level: 2
  second_satellite: {like: first_satellite, level: 4}
  third_satellite: {like: first_satellite, level: 6}

zones:
  satellite_stock: {holds: satellite}
  satellites: {for_each: world, holds: satellite}
  satellites_won: {for_each: player, holds: satellite}

terms:
  #: What each satellite that you have won and not fired scores at the end.
  points_a_satellite: 1

effects:
  #: You place a satellite over a planet in the row.
  launch_satellite(satellite):
    needs: any(planet_row)
    do:
      - choose: planet from planet_row
        ask: Over which planet does your new satellite go?
        prefer: max(orbit where owner == you, progress + 1)
      - move satellite to planet.satellites
      - say: "{{ you }} places a satellite over {{ planet }}."

rules:
  stock_satellites:
    when: lay_out_row
    do: move every(satellite) to satellite_stock

  earn_satellite:
    when: upgrade
    do: launch_satellite first(satellite_stock where level == you.level, 1)

  win_satellites:
    before: colonise
    if: any(planet.satellites)
    do:
      - say: "{{ you }} wins {{ planet.satellites | length | plural('satellite') }}."
      - move planet.satellites to you.satellites_won

  #: A planet that a power replaces takes its satellites with it.
  lose_satellites:
    when: replace
    do: destroy planet.satellites

  score_satellites:
    when: score_the_end
    if: any(you.satellites_won)
    do:
      - let bonus: points_a_satellite * count(you.satellites_won)
      - you.points gains bonus
      - say: "{{ you }} scores {{ bonus }} for satellites."
