format: 1
title: "Tiny Epic Galaxies: Satellites and Super Weapons"
description: An expansion's rules. Growing empires launch satellites, which score or fire a super weapon.
extends: [tiny-epic-galaxies]

# Gained since 1.0.0, so a pack's own come first. Made by later_names.py.
later_names: {}
