maps:
  green:
    name: Market Green
    shape: table
    size: {width: 70, height: 50}
    obstacles:
      well:
        name: Well
        circle: {x: 35, y: 25, radius: 3}
      cheese_stall:
        name: Cheese stall
        rectangle: {x: 24, y: 7, width: 10, height: 6}
      hay_cart:
        name: Hay cart
        rectangle: {x: 36, y: 37, width: 10, height: 6}
    starts:
      west_lane:
        name: West lane
        rectangle: {x: 0, y: 5, width: 14, height: 40}
      east_lane:
        name: East lane
        rectangle: {x: 56, y: 5, width: 14, height: 40}

  needle:
    name: The Needle
    shape: table
    size: {width: 70, height: 44}
    obstacles:
      north_crag:
        name: North crag
        polygon:
          - {x: 22, y: 0}
          - {x: 48, y: 0}
          - {x: 44, y: 12}
          - {x: 36, y: 20}
          - {x: 27, y: 20}
      south_crag:
        name: South crag
        polygon:
          - {x: 27, y: 24}
          - {x: 36, y: 24}
          - {x: 45, y: 33}
          - {x: 47, y: 44}
          - {x: 21, y: 44}
    starts:
      toll_bar:
        name: Toll bar
        rectangle: {x: 10, y: 14, width: 16, height: 16}
      high_pasture:
        name: High pasture
        rectangle: {x: 48, y: 6, width: 16, height: 32}

  alders:
    name: Alder Bend
    shape: table
    size: {width: 70, height: 50}
    obstacles:
      old_alder:
        name: Old alder
        circle: {x: 40, y: 16, radius: 4}
      thicket:
        name: Thicket
        polygon:
          - {x: 20, y: 14}
          - {x: 30, y: 13}
          - {x: 31, y: 19}
          - {x: 22, y: 20}
      millpond:
        name: Millpond
        circle: {x: 36, y: 52, radius: 9}
    starts:
      column:
        name: Column
        rectangle: {x: 14, y: 23, width: 12, height: 24}
      herd:
        name: Herd
        rectangle: {x: 46, y: 22, width: 12, height: 22}
      hollow:
        name: Hollow
        rectangle: {x: 2, y: 0, width: 20, height: 10}

  toll_house:
    name: The Toll House
    shape: table
    size: {width: 70, height: 50}
    obstacles:
      house:
        name: House
        rectangle: {x: 6, y: 17, width: 10, height: 16}
      north_wall:
        name: North wall
        rectangle: {x: 14, y: 11, width: 20, height: 2}
      south_wall:
        name: South wall
        rectangle: {x: 14, y: 37, width: 20, height: 2}
      trough:
        name: Trough
        rectangle: {x: 34, y: 20, width: 3, height: 10}
    starts:
      yard:
        name: Yard
        rectangle: {x: 18, y: 15, width: 13, height: 20}
      road:
        name: Road
        rectangle: {x: 58, y: 14, width: 12, height: 22}
      ford:
        name: Ford
        rectangle: {x: 42, y: 42, width: 20, height: 8}
