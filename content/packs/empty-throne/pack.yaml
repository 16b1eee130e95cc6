# Play it with: tablewright play empty-throne
# Print it with: tablewright print empty-throne --backs duplex
format: 1
title: The Empty Throne
description: Sun, Grave, Thorn and Tide fight over a vacant crown, in 120 cards for two players.
extends: [epic-card-game]

layouts:
  throne_back:
    extends: back
    frames:
      - id: title
        text: The Empty Throne

kinds:
  playable:
    override: true
    back: throne_back
