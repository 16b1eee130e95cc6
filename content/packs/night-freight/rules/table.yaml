kinds:
  player:
    fields:
      stars: {type: number, start: 0, logged: true}
      coins: {type: number, start: 0, logged: true}
      steam: {type: number, start: 0}
      stalls: {type: number, start: 0}
      loading: {type: flag, start: false}
  car:
    layout: car
    back: car_back
    fields:
      cargo: one of goods, passenger, animal, crew
      cost: {type: number, min: 0, default: 0}
      weight: {type: number, min: 0}
      coins: {type: number, default: 0}
      stars: {type: number, default: 0}
  line:
    layout: line
    back: line_back
    fields:
      steam: {type: number, min: 1}

zones:
  train: {for_each: player, holds: car, in_play: true}
  works: {holds: car, seen_by: nobody}
  market: {holds: car}
  timetable: {holds: line, seen_by: nobody}
  tonight: {holds: line, in_play: true}

terms:
  load: sum(your_train, weight)
  room:
    description: How much more the engine can pull.
    is: you.steam - load

decks:
  for_sale:
    name: The works
    where: {tags: for_sale}
