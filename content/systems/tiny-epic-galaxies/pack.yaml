format: 1
title: Tiny Epic Galaxies
description: Rules for space empires that roll dice, follow each other's, and race to colonise planets.
extends: [common]

# Gained since 1.0.0, so a pack's own come first. Made by later_names.py.
later_names:
  rules: [rogue_reaches_last_level]
  slips: [a_rival, goal, points, power, push_back, resource, rivals, track]
  terms: [idle_colony_die_can_be_followed, state_of_play]
  types: [face]
