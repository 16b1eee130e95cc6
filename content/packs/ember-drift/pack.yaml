# Play it with: tablewright play ember-drift --players 3
# Print it with: tablewright print ember-drift --backs duplex
format: 1
title: The Ember Drift
description: Forty planets at the burnt edge of a galaxy, for up to five empires or one and a rogue.
extends: [tiny-epic-galaxies]

decks:
  planets:
    name: Planets
    where:
      kind: planet
  missions:
    name: Missions
    where:
      kind: mission
  rogues:
    name: Rogue galaxies
    where:
      kind: rogue
