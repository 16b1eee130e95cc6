# Every .yaml file in this folder is part of the pack. Split them up however you like.
format: 1
title: My Game

# What the story remembers.
state:
  buns:
    type: number
    start: 1
    max: 3
  knows_the_nest: flag

# Where play begins.
scenarios:
  goose_chase:
    title: The Goose Has the Key
    start: village
