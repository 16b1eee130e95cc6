format: 1
title: Rookfell
description: Sixteen hired swords, two battlefields and six ways to fight over a border nobody drew.
extends: [tiny-epic-tactics]

decks:
  roster:
    name: Units
    size: 16
    where:
      kind: [fighter, rogue, wizard, beast]
  tactics:
    name: Tactics
    size: 20
    where:
      kind: tactic
