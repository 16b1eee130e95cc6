format: 1
title: The Salt Crypt
terrain:
  floor: {}
  rock: {blocks: true}
state:
  torch: {type: number, start: 30, max: 30, name: Torch}
  gold: {type: number, max: 9, name: Gold}
  lever: {type: flag, name: The Lever}
kinds:
  loot:
    fields:
      worth: number
zones:
  pack: {for_each: player, holds: loot}
cards:
  bone_key: {kind: loot, name: Bone Key, worth: 0}
  idol: {kind: loot, name: Salt Idol, worth: 0}
  purse: {kind: loot, name: Purse, worth: 3}
maps:
  upper:
    shape: square
    legend: {".": floor, "#": rock}
    rows: |
      ...#..
      .#.#..
    starts: [A1]
    portals:
      bone_door:
        name: The Bone Door
        between: [C1, E1]
        if: bone_key in you.pack
      stairs:
        name: The Stairs
        between: [F2, lower.A1]
        if: lever
  lower:
    shape: square
    legend: {".": floor}
    rows: |
      ...
rules:
  step:
    action: go
    with: {to: neighbours(you.space) + portal_exits(you.space)}
    cost: {torch: 1}
    text: "Step to {{ to }}"
    do:
      - move: you
        to: to
  take:
    action: go
    with: {find: every(loot) where space == you.space}
    text: "Take {{ find }}"
    do:
      - move: find
        to: none
      - move: find
        to: you.pack
      - gain: {gold: find.worth}
  oil_lever:
    action: go
    if: you.space == upper.F1 and not lever
    cost: {gold: 3}
    text: Pay the ghost to pull the lever
    do:
      - set: {lever: true}
  climb_out:
    action: go
    if: you.space == upper.A1 and idol in you.pack
    text: Climb out
    do:
      - end: victory
scenarios:
  delve:
    players: 1
    map: upper
    do:
      - move: you
        to: upper.A1
      - move: bone_key
        to: upper.A2
      - move: purse
        to: upper.C2
      - move: idol
        to: lower.C1
      - while: torch > 0
        do:
          - offer: go
      - end: defeat
