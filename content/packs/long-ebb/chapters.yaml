scenarios:
  chapter_one:
    title: Low Water
    players: 1-4
    next: chapter_two
    do:
      - play_chapter: low_water
  chapter_two:
    title: Dry Land
    players: 1-4
    next: chapter_three
    do:
      - play_chapter: dry_land
  chapter_three:
    title: High Water
    players: 1-4
    do:
      - play_chapter: high_water

cards:
  low_water:
    kind: chapter
    name: Low Water
    flavor: The sea went out forty days ago, and nobody will say why.
    number: 1
    start: 101
    introduction: book.opening
    events: [ask_around, loaf_on_the_step, fog_in_the_street, no_bell_for_sunday]
    difficulties: [1, 2]
    solo_difficulties: [1]
    first_encounters: [shore_crabs, a_helpful_neighbour]

  dry_land:
    kind: chapter
    name: Dry Land
    flavor: Four hundred square miles, never previously occupied.
    number: 2
    start: 109
    introduction: book.dry_land
    events: [a_long_low_note, first_demand, fog_of_afternoons, a_smell_of_beans]
    difficulties: [2, 3]
    solo_difficulties: [1, 2]
    setup:
      - if not anyone_has(almanac):
          - gain_secret: almanac
      - begin_quest: apply_to_the_vestry

  high_water:
    kind: chapter
    name: High Water
    flavor: It has been ten to six for seven weeks.
    number: 3
    start: 114
    introduction: book.high_water
    events: [a_strand_goes, final_demand, the_wave_weeps, everything_leaves]
    difficulties: [3, 4]
    solo_difficulties: [2, 3]
    setup:
      - if not vestry_consents:
          - set: {vestry_consents: true}
      - begin_quest: let_go
