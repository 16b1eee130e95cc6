kinds:
  player:
    fields:
      mat: {type: mat, start: empire_mat}
      level: {type: number, start: 1, min: 1, max: last_level}
      energy: {type: number, start: 0, max: mat.cap}
      culture: {type: number, start: 0, max: mat.cap}
      points: {type: number, start: 0}
      fleet: {type: list of ship, start: []}
      rogue:
        description: Whether a rogue galaxy plays this seat. If so, it is the seat's `mat`.
        type: flag
        start: false

  ship:
    fields:
      site:
        description: The world that it has landed on or orbits, or none at home.
        type: world
        start: none
      orbiting: {type: flag, start: false}
      progress:
        description: Its step on an orbit. It enters at 0.
        type: number
        start: 0
        max: site.track

  world:
    description: Anything with an orbit to race along.
    fields:
      track:
        description: The steps from entering its orbit to winning it.
        type: number
        min: 1
        max: 6
      symbol:
        description: The die face that advances a ship in its orbit.
        type: one of diplomacy, economy
      points: {type: number, min: 0, max: 21}

  planet:
    like: world
    layout: planet
    back: planet_back
    fields:
      resource: one of energy, culture
      price:
        description: What using its power costs.
        type: optional bundle of energy, culture
        says: "**Pay {{ price | amounts | listed }}:**"
      needs:
        description: Its power is offered only while this holds.
        type: condition
        default: true
      power: steps

  mission:
    layout: mission
    back: mission_back
    fields:
      points: {type: number, min: 1, max: 9}
      goal:
        description: What must hold for `you` when the game ends.
        type: condition
        says: "Score this if {{ value }}."

# Ships are made from this card as they are needed. At the table, use any pawns.
cards:
  ship:
    kind: ship
    count: 0

zones:
  planet_deck: {holds: planet, seen_by: nobody}
  planet_row: {name: Planets, holds: planet}
  orbit: {for_each: world, holds: ship}
  surface: {for_each: planet, holds: ship}
  home: {for_each: player, holds: ship}
  colonies: {for_each: player, holds: planet, in_play: true}
  mission_deck: {holds: mission, seen_by: nobody}
  hand: {override: true, name: Mission, holds: mission}
