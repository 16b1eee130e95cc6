# Play it with: tablewright play ember-drift-satellites --players 3
# Print just what it adds with: tablewright print ember-drift-satellites --supplement
format: 1
title: "The Ember Drift: Satellites and Super Weapons"
description: The Ember Drift with satellites, and four engines of war that someone left running.
extends: [ember-drift, tiny-epic-galaxies-satellites]

decks:
  expansion:
    name: Satellites and super weapons
    where:
      kind: [satellite, super_weapon]
