maps:
  green:
    name: Market Green
    shape: table
    size: {width: 70, height: 50}
    obstacles:
      well:
        circle: {x: 35, y: 25, radius: 3}
      cheese_stall:
        rectangle: {x: 24, y: 7, width: 10, height: 6}
      hay_cart:
        rectangle: {x: 36, y: 37, width: 10, height: 6}
    starts:
      west_lane:
        rectangle: {x: 0, y: 5, width: 14, height: 40}
      east_lane:
        rectangle: {x: 56, y: 5, width: 14, height: 40}

  needle:
    name: The Needle
    shape: table
    size: {width: 70, height: 44}
    obstacles:
      north_crag:
        polygon:
          - {x: 22, y: 0}
          - {x: 48, y: 0}
          - {x: 44, y: 12}
          - {x: 36, y: 19}
          - {x: 27, y: 19}
      south_crag:
        polygon:
          - {x: 27, y: 25}
          - {x: 36, y: 25}
          - {x: 45, y: 33}
          - {x: 47, y: 44}
          - {x: 21, y: 44}
    starts:
      toll_bar:
        rectangle: {x: 14, y: 12, width: 10, height: 20}
      high_pasture:
        rectangle: {x: 54, y: 4, width: 16, height: 36}

  alders:
    name: Alder Bend
    shape: table
    size: {width: 70, height: 56}
    obstacles:
      old_alder:
        circle: {x: 40, y: 16, radius: 4}
      thicket:
        polygon:
          - {x: 20, y: 14}
          - {x: 30, y: 13}
          - {x: 31, y: 19}
          - {x: 22, y: 20}
      millpond:
        circle: {x: 36, y: 56, radius: 9}
    starts:
      column:
        rectangle: {x: 14, y: 23, width: 12, height: 24}
      herd:
        rectangle: {x: 46, y: 24, width: 12, height: 22}
      hollow:
        rectangle: {x: 2, y: 0, width: 20, height: 10}

  toll_house:
    name: The Toll House
    shape: table
    size: {width: 70, height: 50}
    obstacles:
      house:
        rectangle: {x: 6, y: 17, width: 10, height: 16}
      north_wall:
        rectangle: {x: 14, y: 11, width: 20, height: 2}
      south_wall:
        rectangle: {x: 14, y: 37, width: 20, height: 2}
      trough:
        rectangle: {x: 34, y: 20, width: 3, height: 10}
    starts:
      yard:
        rectangle: {x: 18, y: 15, width: 13, height: 20}
      road:
        rectangle: {x: 58, y: 14, width: 12, height: 22}
      ford:
        rectangle: {x: 42, y: 42, width: 20, height: 8}
