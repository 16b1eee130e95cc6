satellite.place:
  - file: satellites.yaml
    find: "satellite_stock where level == you.level"
    replace: "satellite_stock"
satellite.win:
  - file: satellites.yaml
    find: "    if: any(planet.satellites)\n"
    replace: "    if: \"false\"\n"
weapon.fire:
  - file: weapons.yaml
    find: "      - run target.power\n"
weapon.destroy:
  - file: weapons.yaml
    find: "      - score target.points\n"
satellite.rogue:
  - file: satellites.yaml
    find: "        prefer: max(orbit where owner == you, progress + 1)\n"
