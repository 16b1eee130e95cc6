cards:
  rain_of_sprats:
    kind: event
    name: Rain of Sprats
    flavor: They were on their way down when the sea was taken out from under them.
    random: true
    effect:
      - gain: {each_member.food: 1}

  tuesday_again:
    kind: event
    name: Tuesday Again
    flavor: You get up, and it is the same one. At least you know where everything is.
    random: true
    effect:
      - gain: {each_member.experience: 1}
      - gain: {each_member.terror: 1}

  salt_wind:
    kind: event
    name: Salt Wind
    flavor: It gets into the bread, the blankets and the conversation.
    random: true
    effect:
      - lose: {each_member.food: 1}

  a_clear_hour:
    kind: event
    name: A Clear Hour
    flavor: The fog lifts, and there is the sky, going on as usual.
    random: true
    effect:
      - lose: {each_member.terror: 1}

  the_moon_pulls:
    kind: event
    name: The Moon Pulls
    flavor: She hauls all night at nothing, and your blood goes out to help.
    random: true
    effect:
      - lose: {each_member.energy: 1}
      - receive: {magic: 1}

  phantom_tide:
    kind: event
    name: Phantom Tide
    flavor: At the hour of high water you all find that you are holding your breath.
    random: true
    effect:
      - gain: {each_member.terror: 2}

  soft_going:
    kind: event
    name: Soft Going
    flavor: The crust has given way. Underneath it is all Wednesday.
    random: true
    all_day: true
    abilities:
      - when: party_travels
        do:
          - forfeit: {energy: 1}

  things_work_loose:
    kind: event
    name: Things Work Loose
    flavor: The sea bed is giving up its lost property.
    random: true
    effect:
      - draw_items: 1

  damp_kindling:
    kind: event
    name: Damp Kindling
    flavor: The Marks spit and sulk.
    random: true
    effect:
      - turn_dial: {at: 101, days: -1}
      - turn_dial: {at: 109, days: -1}

  somebody_is_counting:
    kind: event
    name: Somebody Is Counting
    flavor: It is a small voice, a long way off, and it has got to ninety.
    random: true
    all_day: true
    abilities:
      - when: night_falls
        do:
          - gain: {everyone.terror: 1}
          - gain: {everyone.magic: 1}
