state:
  #: The ship whose destination is being chosen.
  flying: ship

terms:
  #: Everything that a ship may orbit, from the left.
  open_worlds: planet_row
  ships_away:
    is: you.fleet where site
    says: each of your ships away from home

effects:
  #: Brings your fleet up to this size.
  build_ships(size):
    - repeat size - count(you.fleet):
        - create ship in you.home as built
        - you.fleet gains built

  move_a_ship:
    needs: any(open_worlds)
    says: move one of your ships
    do:
      - choose: ship from first(you.home, 1) + ships_away
        ask: Which ship moves?
        text: >-
          {% if it.orbiting %}Orbiting {{ it.site }}, on step {{ it.progress }} of {{ it.site.track }}
          {%- elif it.site %}On {{ it.site }}{% else %}At home{% endif %}
        prefer: -1 - progress if orbiting else 0
      - set flying to ship
      - offer: flights
        ask: Where does it go?

  #: Puts a ship on a planet's surface, and offers its power.
  land(ship, planet):
    log: "{{ you }} lands on {{ planet }}."
    do:
      - move ship to planet.surface
      - set: {ship.site: planet, ship.orbiting: false, ship.progress: 0}
      - if: can_use_power(planet, you.culture)
        may: use_power planet
        ask: "Use the power of {{ planet }}?"
        prefer: 1

  #: Puts a ship at the start of an orbit.
  enter_orbit(ship, world):
    log: "{{ you }} sends a ship into orbit around {{ world }}."
    do:
      - move ship to world.orbit
      - set: {ship.site: world, ship.orbiting: true, ship.progress: 0}

  send_home(ship):
    needs: ship.site
    says: "send {{ ship }} home"
    log: "A ship of {{ ship.owner }} goes home from {{ ship.site }}."
    do:
      - move ship to ship.owner.home
      - set: {ship.site: none, ship.orbiting: false, ship.progress: 0}

rules:
  orbit:
    action: flights
    with: {world: open_worlds - flying.site}
    if: count(world.orbit where owner == you) < ships_an_orbit
    text: >-
      Orbit {{ world }} ({{ world.track }} {{ world.symbol }} for {{ world.points | plural('point') }})
    prefer: appeal(world)
    do: enter_orbit(flying, world)

  land:
    action: flights
    with: {planet: planet_row - flying.site}
    if: not any(planet.surface, owner == you)
    text: "Land on {{ planet }}"
    do: land(flying, planet)

  go_home:
    action: flights
    if: flying.site
    text: Go home
    do: send_home flying
