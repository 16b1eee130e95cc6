# What cards may write, and no rule needs.
cards:
  totem:
    kind: token
    alignment: thorn
    offense: 1
    defense: 1
    abilities:
      - modify: other_champions
        gain: {offense: 1}

tests:
  other_champions_are_on_both_sides:
    like: table
    given:
      - create: [totem, lurker]
        in: me.in_play
      - create: giant
        in: rival.in_play
    then:
      - expect: champions.offense == [1, 4, 7]
