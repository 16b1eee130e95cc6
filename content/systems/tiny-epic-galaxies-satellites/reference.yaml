cards:
  satellites_aid:
    name: Satellites
    like: setting_up_aid
    text: |
      Stand a <satellite> of each level on your mat. On reaching that level, put the <satellite> on a planet in the row. Whoever colonises that planet wins it. Each one kept is 1 <points> at the end.

      **One super weapon** is face up. In your turn, put a won <satellite> on it to fire it.

      Orbit it like a planet. The first to the end scores it, and gains 1 <energy> for each <satellite> on it. Remove those, and turn up the next.
