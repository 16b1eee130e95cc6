effects:
  #: Moves a ship along its orbit. At the end, it wins the world.
  advance(ship, steps = 1):
    needs: ship.orbiting
    says: "advance {{ ship }}{% if steps > 1 %} by {{ steps }} steps{% endif %}"
    do:
      - ship.progress gains steps
      - say: >-
          {{ ship.owner }} advances to step {{ ship.progress }} of {{ ship.site.track }}
          at {{ ship.site }}.
      - if ship.progress == ship.site.track: win_race ship.site by ship.owner

  #: A ship goes no further back than where it entered the orbit.
  push_back(ship, steps = 1):
    needs: ship.progress > 0
    payable: ship.progress >= steps
    says: "push {{ ship }} back {{ steps | plural('step') }}"
    do:
      - ship.progress loses steps
      - say: "{{ ship.owner }} falls back to step {{ ship.progress }} at {{ ship.site }}."

  #: A pack with another kind of world adds what winning it does, with `when`.
  win_race(world): colonise(planet_row where it == world)

  #: You take a planet from the row, and score its points.
  colonise(planet):
    log: "{{ you }} colonises {{ planet }}."
    do:
      - clear_from_row planet
      - move planet to you.colonies
      - score planet.points

  #: Sends a planet's ships home, and deals a new planet into its place.
  clear_from_row(planet):
    - send_home(planet.orbit + planet.surface)
    - let to_its_right: last(planet_row, count(planet_row) - position(planet_row, planet))
    - move planet to none
    - if any(planet_deck):
        - move top(planet_deck) to planet_row
        - let found: top(planet_row)
        - say: "{{ found }} is discovered."
    - move (planet_row where it in to_its_right) to planet_row
