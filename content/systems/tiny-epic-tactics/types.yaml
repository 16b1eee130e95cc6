types:
  direction: one of north, east, south, west
  face: one of knock, miss, power
  start_corner: one of northwest, northeast, southeast, southwest
  terrain_word: one of grass, forest, water, village, peak, ballista
  unit_deed: one of moving, attacking, casting
  weapon: one of blade, bow, magic, siege
