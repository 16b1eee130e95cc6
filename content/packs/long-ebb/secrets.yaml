cards:
  almanac:
    kind: secret
    name: The Tidewaiter's Almanac
    flavor: Tides, lights and the words for the Marks. It falls open at page forty.
    number: 1
    action:
      name: Read ahead
      cost: {energy: 2}
      once_a_day: true
      do:
        - gain: {you.magic: 1}
        - gain: {you.terror: 1}

  bill_of_lading:
    kind: secret
    name: The Bill of Lading
    flavor: Four hundred sacks, freight paid. The Reeve has not seen it.
    number: 2

  small_rake:
    kind: secret
    name: A Small Rake
    flavor: P. LODE HER RAKE. There are people who would know it anywhere.
    number: 3

  clapper:
    kind: secret
    name: The Clapper
    flavor: Four feet of iron, with a great deal to say. It belongs in the belfry (104).
    number: 4

  small_skin:
    kind: secret
    name: A Small Skin
    flavor: White, and as long as your arm. Air it weekly, not in the sun.
    number: 5

  lead_line:
    kind: secret
    name: The Lead Line
    flavor: A hundred fathoms, silk-laid. It would bear a grown person and a child.
    number: 6

  gaults_shackle:
    kind: secret
    name: Gault's Shackle
    flavor: In a presentation box. Nothing need ever change again.
    number: 7

  your_own_entry:
    kind: secret
    name: Your Own Entry
    flavor: There isn't one.
    number: 8
    personal: true

  capstan_bar:
    kind: secret
    name: The Capstan Bar
    flavor: FOR LETTING GO. THIS END.
    number: 9

  the_writ:
    kind: secret
    name: The Writ
    flavor: The Sea against Marram. The seal needs feeding.
    number: 10
