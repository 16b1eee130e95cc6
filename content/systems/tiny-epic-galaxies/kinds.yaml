kinds:
  player:
    fields:
      mat: kept mat (start empire_mat)
      level: kept number from 1 to last_level
      energy: kept number up to mat.cap
      culture: kept number up to mat.cap
      points: kept number
      fleet: kept list of ship
      #: Whether a rogue galaxy plays this seat. If so, it is the seat's `mat`.
      rogue: kept flag

  ship:
    fields:
      #: The world that it has landed on or orbits, or none at home.
      site: kept world
      orbiting: kept flag
      #: Its step on an orbit. It enters at 0.
      progress: kept number up to site.track

  #: Anything with an orbit to race along.
  world:
    fields:
      #: The steps from entering its orbit to winning it.
      track: number from 1 to 6
      #: The die face that advances a ship in its orbit.
      symbol: one of diplomacy, economy
      points: number from 0 to 21

  planet:
    like: world
    layout: planet
    back: planet_back
    fields:
      resource: one of energy, culture
      #: What using its power costs.
      price:
        type: optional bundle of energy, culture
        says: "**Pay {{ price | amounts | listed }}:**"
      #: Its power is offered only while this holds.
      needs: condition (default true)
      power: steps

  mission:
    layout: mission
    back: mission_back
    fields:
      points: number from 1 to 9
      #: What must hold for `you` when the game ends.
      goal:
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
