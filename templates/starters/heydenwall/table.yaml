# Measured in centimetres from the top left corner. `check` finds a start that is cut off.
maps:
  kitchen_table:
    name: The Kitchen Table
    shape: table
    size: {width: 50, height: 35}
    obstacles:
      teapot:
        name: Teapot
        circle: {x: 25, y: 13, radius: 6}
      butter_dish:
        name: Butter dish
        rectangle: {x: 20, y: 25, width: 10, height: 6}
    starts:
      west_end:
        name: West end
        rectangle: {x: 0, y: 0, width: 10, height: 35}
      east_end:
        name: East end
        rectangle: {x: 40, y: 0, width: 10, height: 35}
