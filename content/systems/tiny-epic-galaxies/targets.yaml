# What a card can name, and what a mission can ask.
terms:
  your_orbiters:
    is: you.fleet where orbiting
    says: each of your orbiting ships
  rival_orbiters:
    is: others.fleet where orbiting
    says: each rival ship in orbit
  rival_landers:
    is: others.fleet where site and not orbiting
    says: each landed rival ship
  rivals:
    is: others
    says: each rival

  #: One of your ships that is in an orbit.
  a_friendly_ship:
    pick: your_orbiters
    ask: Which of your ships?
    text: &site_and_step "At {{ it.site }}, on step {{ it.progress }} of {{ it.site.track }}"
    prefer: progress - site.track
    says: one of your orbiting ships
  a_friendly_ship_on(route is world.symbol):
    pick: your_orbiters where site.symbol == route
    ask: Which of your ships?
    text: *site_and_step
    prefer: progress - site.track
    says: "one of your ships in {{ 'an' if route == 'economy' else 'a' }} {{ route }} orbit"
  #: One of your ships that is in an orbit or has landed.
  a_friendly_ship_away:
    pick: ships_away
    ask: Which of your ships?
    text: "{{ 'Orbiting' if it.orbiting else 'On' }} {{ it.site }}"
    prefer: -progress
    says: one of your ships
  #: A rogue takes the one that has come furthest.
  a_rival_ship:
    pick: rival_orbiters
    ask: Which rival ship?
    text: "{{ it.owner }}'s at {{ it.site }}, on step {{ it.progress }} of {{ it.site.track }}"
    prefer: progress
    says: an orbiting rival ship
  a_rival:
    pick: others
    ask: Which rival?
    text: "{{ it }} ({{ it.energy }} energy, {{ it.culture }} culture)"
    prefer: energy + culture
    says: a rival
  an_empty_planet:
    pick: planet_row where not any(orbit)
    ask: Which planet?
    says: a planet that nobody orbits

  has_colonies_of(least, kind is planet.resource):
    is: count(you.colonies where resource == kind) >= least
    says: "you have {{ least }} or more {{ kind }} colonies"
  has_colonies_won_by(least, route is world.symbol):
    is: count(you.colonies where symbol == route) >= least
    says: "you have {{ least }} or more colonies with {{ route }} orbits"
