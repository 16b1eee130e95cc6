# Written by record.py.
players: 2
seed: 1
days:
  0: [pass, wystan, jennet]
  1: [travel north 102, location_action 102, explore, Read the tide ledger, travel west 104,
    explore, Ask him why the bell is dumb, keep, keep, '@1', play_card take_off_your_hat, play_card
      take_off_your_hat, travel south 103, pass, pass]
  2: [regroup, '@1', done, explore, Offer to fetch in her strays, explore, Offer to fetch in
      her strays, travel east 101, travel east 106, keep, keep, '@1', play_card flat_of_the_spade,
    pass, play_card handful_of_sand, play_card sidestep, explore, Sit down by Hob, pass, pass,
    buy_combat_card, friends_below, pass, buy_combat_card, night_lines, pass]
  3: [explore, sell, travel west 101, explore, Call on the Reeve, take_purse, explore, Try the
      chandler's, Buy an oilskin (Pay 2 wealth), '@1', pass, pass, buy_combat_card, friends_below,
    pass, buy_combat_card, double_back, pass]
  4: [explore, Try the chandler's, Buy a boathook (Pay 2 wealth), '@1', travel south 108, travel
      east 109, pass, pass, pass, pass]
  5: ['@1', card_action red_herrings, light_the_menhir 109, pass, buy_combat_card, backfill,
    pass, buy_combat_card, somebody_elses_trap, pass]
  6: [travel south 113, pass, keep, keep, '@1', play_card flat_of_the_spade, play_card step_forward,
    play_card backfill, pass, play_card priest, play_card lie_flat, play_card sidestep, explore,
    follow, plunge, argue, pass, keep, keep, '@1', play_card let_it_lie, play_card take_off_your_hat,
    play_with_magic honest_doubt, travel west 112, pass, keep, keep, '@1', play_card flat_of_the_spade,
    play_card friends_below, play_with_magic old_words, explore, boy, lie, travel north 108,
    travel east 109, pass, pass, buy_point aggression, pass, buy_point aggression, pass]
  7: [explore, Speak to the pedlar camped in its lee, Buy candle ends (Pay 1 wealth), light_the_menhir
      109, travel north 106, pass, keep, keep, '@1', play_card flat_of_the_spade, pass, play_card
      priest, play_card lie_flat, pass, '@1', play_card measure_up, pass, play_card wire, play_card
      catapult, play_card sidestep, pass, '@1', play_card flat_of_the_spade, pass, play_card
      catapult, pass, '@1', play_card dig_in, pass, play_card somebody_elses_trap, pass, pass,
    buy_combat_card, fear_not, pass, buy_combat_card, downwind, pass]
  8: [travel east 110, pass, keep, keep, '@1', play_card measure_up, play_card backfill, pass,
    play_card priest, play_card sidestep, pass, '@1', play_card flat_of_the_spade, play_card
      old_words, pass, play_card handful_of_sand, '@1', pass, pass, buy_combat_card, lie_down,
    pass, buy_combat_card, tickle, pass]
  9: [personal_action jennet, explore, bosun, fight, pass, keep, keep, '@1', play_card flat_of_the_spade,
    pass, play_card catapult, play_card sidestep, play_card sidestep, pass, '@1', play_card
      measure_up, play_card old_words, play_with_magic passing_bell, pass, pass, buy_combat_card,
    candle_and_book, pass, buy_combat_card, keepers_coat, pass]
  10: [personal_action jennet, pass, pass, pass, pass]
  11: [personal_action jennet, travel south 111, avoid, location_action 111, pass, pass, pass,
    pass]
  12: [location_action 111, travel south 114, location_action 114, explore, vestry, debate,
    pass, keep, keep, '@1', play_card let_it_lie, play_card take_off_your_hat, play_card honest_doubt,
    play_card graveside_voice, pass, '@1', play_card a_text_for_the_day, pass, change_the_subject,
    '@1', play_card let_it_lie, play_card graveside_voice, pass, pass, buy_combat_card, stand_vigil,
    pass, buy_combat_card, she_notices_things, pass]
  13: [location_action 114, light_the_menhir 114, pass, buy_combat_card, dust_to_dust, pass,
    buy_combat_card, tickle, pass]
  14: [location_action 114, personal_action jennet, travel east 115, pass, keep, keep, '@1',
    play_card passing_bell, pass, play_card priest, play_card catapult, pass, '@1', play_card
      flat_of_the_spade, play_card dust_to_dust, explore, search, fight, pass, keep, keep, '@1',
    play_card flat_of_the_spade, play_card fear_not, play_card old_words, pass, play_card priest,
    play_card lie_flat, play_card handful_of_sand, pass, '@1', play_card flat_of_the_spade,
    pass, play_card night_lines, pass, pass, buy_point aggression, pass, buy_point empathy,
    pass]
  15: [travel south 118, pass, keep, keep, '@1', play_blind, play_card friends_below, play_card
      dust_to_dust, pass, play_card wire, play_card sidestep, pass, '@1', play_blind, pass,
    play_card tickle, pass, pass, buy_combat_card, lie_down, pass, buy_combat_card, keepers_coat,
    pass]
  16: [location_action 118, explore, climb, travel west 117, pass, keep, keep, '@1', play_blind,
    play_card step_forward, play_with_magic candle_and_book, play_card other_cheek, pass, play_card
      somebody_elses_trap, pass, '@1', pass, pass, buy_combat_card, stand_vigil, buy_combat_card,
    six_feet, pass, buy_combat_card, downwind, buy_combat_card, somebody_elses_trap, pass]
  17: [boathook, explore, speak, truth, pass, keep, keep, '@1', play_blind, 'no', play_with_magic
      honest_doubt, pass, '@1', play_blind, pass, play_card likely_story, play_card look_simple,
    play_card change_the_subject, pass, '@1', play_blind, pass, play_card let_them_talk, pass,
    '@1', play_blind, pass, play_card let_them_talk, play_card change_the_subject, Leave, explore,
    let_go, lean, writ, line, hold]
