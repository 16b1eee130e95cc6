# Written by record.py.
players: 3
seed: 0
days:
  0: [pass, oda, jennet, tobit]
  1: [travel south 108, explore, Search the captain's cabin, travel west 107, keep, keep, keep,
    '@1', play_card head_down, explore, Follow a line of small footprints, explore, Drag the
      creek, reckon, travel north 103, pass, pass, buy_combat_card, twenty_years_of_rowing,
    pass, buy_combat_card, tickle, pass, buy_combat_card, sealing_wax, pass]
  2: [regroup, '@1', done, explore, Offer to fetch in her strays, regroup, '@2', done, explore,
    Offer to fetch in her strays, explore, Offer to fetch in her strays, explore, Ask what is
      in the chest, rake, travel north 104, explore, hang, pass, pass, buy_combat_card, get_behind_me,
    pass, buy_combat_card, double_back, pass, buy_combat_card, by_the_book, pass]
  3: [travel east 102, location_action 102, regroup, '@1', done, explore, Go down to the cellar,
    regroup, '@2', done, explore, Go down to the cellar, explore, Go down to the cellar, regroup,
    '@1', done, explore, Go down to the cellar, regroup, '@2', done, explore, Go down to the
      cellar, explore, Go down to the cellar, pass, pass, pass, pass, pass]
  4: [travel east 105, keep, keep, keep, '@1', play_card long_pull, play_card short_stroke,
    pass, '@2', play_card catapult, play_with_magic handful_of_sand, explore, Speak to the gorse
      bush, spare, travel west 102, travel south 101, pass, pass, buy_point caution, pass, buy_point
      empathy, pass, buy_point caution, pass]
  5: [explore, Call on the Reeve, show_bill, light_the_menhir 121, explore, See what the Reeve
      is organising, travel south 108, pass, pass, buy_combat_card, ram, pass, buy_combat_card,
    dark_of_the_moon, pass, buy_combat_card, carry_the_one, pass]
  6: [travel east 109, light_the_menhir 109, pass, buy_combat_card, ship_oars, pass, buy_combat_card,
    gaff, pass, buy_combat_card, carry_the_one, pass]
  7: [travel west 108, travel south 112, keep, keep, keep, '@1', play_card clout, play_card
      ship_oars, pass, '@2', play_card gaff, pass, play_card swing_the_satchel, play_card think,
    play_card ink_in_the_eye, play_card think, play_card flinch, pass, '@1', play_card long_pull,
    play_card get_your_breath, play_card short_stroke, explore, water, lever, '@1', travel east
      113, pass, keep, keep, keep, '@1', play_card ram, pass, fend_off, '@2', play_card wire,
    play_card lie_flat, pass, priest, play_card ink_in_the_eye, play_card by_the_book, play_card
      carry_the_one, pass, explore, follow, careful, tell, pass, pass, buy_point caution, buy_combat_card,
    bail, pass, buy_point spirituality, buy_combat_card, somebody_elses_trap, pass, buy_point
      spirituality, buy_combat_card, nine_weeks_in_a_waiting_room, pass]
  8: [travel north 109, explore, Speak to the pedlar camped in its lee, Buy candle ends (Pay
      1 wealth), light_the_menhir 109, pass, pass, pass, pass, pass]
  9: [travel north 126, travel east 110, pass, keep, keep, keep, short_stroke, somebody_elses_trap,
    ruler, '@1', play_card bail, play_card twenty_years_of_rowing, play_card fend_off, pass,
    '@2', play_card priest, play_card sidestep, pass, play_card think, play_card sealing_wax,
    explore, bosun, read, travel south 111, avoid, pass, keep, keep, keep, '@1', play_card fend_off,
    play_card bail, play_card short_stroke, pass, '@2', play_card priest, play_card dark_of_the_moon,
    pass, play_card swing_the_satchel, play_card nine_weeks_in_a_waiting_room, play_card flinch,
    pass, pass, buy_point spirituality, buy_combat_card, cross_buttock, pass, buy_point empathy,
    pass, buy_combat_card, some_remarks, buy_combat_card, frightened_all_the_time, buy_combat_card,
    nine_weeks_in_a_waiting_room, pass]
  10: [location_action 111, explore, Go to the wedding, explore, meeting, offer, travel south
      114, pass, pass, buy_combat_card, double_bank, pass, buy_combat_card, somebody_elses_trap,
    pass, buy_combat_card, ledger, pass]
  11: ['@1', location_action 114, card_action bottled_message, explore, vestry, confessed, pass,
    pass, buy_combat_card, last_boat, pass, buy_combat_card, night_lines, pass, buy_combat_card,
    red_tape, pass]
  12: [location_action 114, light_the_menhir 114, pass, buy_combat_card, cross_buttock, pass,
    buy_combat_card, keepers_coat, pass, buy_combat_card, under_the_desk, pass]
  13: [location_action 114, personal_action jennet, travel east 115, pass, keep, keep, keep,
    long_pull, dark_of_the_moon, under_the_desk, '@1', play_card fend_off, play_card bail, pass,
    '@2', play_card somebody_elses_trap, play_card handful_of_sand, pass, play_card flinch,
    pass, '@1', play_card get_your_breath, play_card short_stroke, pass, '@2', play_card lie_flat,
    pass, play_card think, play_card nine_weeks_in_a_waiting_room, pass, '@1', play_card last_boat,
    pass, '@2', play_card wire, pass, play_card think, play_card flinch, card_action wicks_bucket,
    explore, search, creep, travel south 118, location_action 118, pass, pass, buy_combat_card,
    cross_buttock, buy_combat_card, whatever_she_is_holding, pass, buy_combat_card, downwind,
    buy_combat_card, she_notices_things, pass, buy_combat_card, by_the_book, buy_combat_card,
    in_triplicate, pass]
  14: [location_action 118, explore, climb, travel west 117, pass, keep, keep, keep, '@1', play_card
      clout, play_card double_bank, play_card cross_buttock, pass, '@2', play_card priest, play_card
      handful_of_sand, play_card handful_of_sand, pass, play_card carry_the_one, play_card nine_weeks_in_a_waiting_room,
    play_card flinch, pass, '@1', play_card fend_off, pass, '@2', play_card double_back, pass,
    play_card flinch, card_action wicks_bucket, pass, pass, buy_point spirituality, pass, buy_combat_card,
    long_net, buy_combat_card, she_notices_things, buy_combat_card, night_lines, pass, buy_combat_card,
    under_the_desk, buy_combat_card, error_in_your_favour, buy_combat_card, error_in_your_favour,
    pass]
  15: [card_action wicks_bucket, travel west 116, pass, keep, keep, keep, '@1', play_card get_your_breath,
    play_card fend_off, pass, '@2', play_card wire, play_card keepers_coat, pass, play_card
      some_remarks, play_card under_the_desk, pass, '@1', play_card short_stroke, play_card
      last_boat, pass, pass, buy_combat_card, double_bank, pass, buy_combat_card, downwind,
    pass, buy_combat_card, some_remarks, pass]
  16: [explore, audience, skin, travel east 117, pass, keep, keep, keep, '@1', play_card clout,
    play_card twenty_years_of_rowing, play_card last_boat, explore, speak, plan, Leave, pass,
    pass, buy_combat_card, against_the_stream, buy_combat_card, against_the_stream, buy_combat_card,
    over_the_side, pass, buy_combat_card, tickle, buy_combat_card, keepers_coat, buy_combat_card,
    long_net, pass, buy_combat_card, under_the_desk, buy_combat_card, sealing_wax, buy_combat_card,
    nine_weeks_in_a_waiting_room, pass]
  17: [personal_action jennet, explore, let_go, lean, owned, skin]
