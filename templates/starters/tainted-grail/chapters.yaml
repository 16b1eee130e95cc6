# A scenario plays a chapter, until something says `end: victory`.
scenarios:
  chapter_one:
    title: The Dark Stone
    players: 1-2 # one for each character that you write, up to four
    do:
      - play_chapter: the_dark_stone

cards:
  the_dark_stone:
    kind: chapter
    name: The Dark Stone
    number: 1
    start: 101
    introduction: book.opening
    events: [light_the_kiln] # one each dawn, in this order; after them, random ones
    difficulties: [1]

  light_the_kiln:
    kind: quest
    name: Light the Kiln
    goal: Learn the stone's song, and light the menhir at the Lime Kiln.
    completed:
      - read: book.kiln_lit
      - end: victory

  windfall:
    kind: event
    name: Windfall
    flavor: Small, sour and free.
    random: true
    effect:
      - gain: {each_member.food: 1}

  stone_song:
    kind: secret
    name: The Stone's Song
    flavor: Four notes, far older than oars.
    number: 1
