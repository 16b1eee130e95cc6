# Every .yaml file in this folder is part of the pack. Split them up however you like.
format: 1
title: My Game
# The planets, missions and scenarios come from ember-drift. To use your own, start a pack with
# `--system tiny-epic-galaxies`, and name its folder here instead.
extends: [ember-drift, tiny-epic-galaxies-satellites]
