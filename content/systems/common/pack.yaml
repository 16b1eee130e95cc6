format: 1
title: Common rules
description: Turn order, dice, and drawing, dealing and discarding, for any system to build on.

# Gained since 1.0.0, so a pack's own come first. Made by later_names.py.
later_names: {}
