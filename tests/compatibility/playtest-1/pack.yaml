format: 1
title: The Gate
zones:
  bag: {}
displays:
  table: {zones: {bag: text}}
cards:
  lamp: {name: Lamp}
  rope: {name: Rope}
scenarios:
  main: {start: road, do: [{move: lamp, to: bag}]}
journal:
  road:
    paragraphs:
      gate:
        text: The gate stands open.
        choices:
          - {text: Go in, goto: yard}
          - {text: Walk on, goto: ditch}
      yard:
        text: Hens scatter.
        choices:
          - {text: Knock, goto: hall}
          - {text: Climb down the well, goto: well}
      hall:
        text: You are expected.
        end: victory
      well:
        text: The bucket was not made for this.
        end: defeat
      ditch:
        text: Night falls on the road.
        end: neutral
