# Written by record.py.
players: 1
seed: 0
days:
  0: [pass, oda]
  1: [travel south 108, explore, Search the captain's cabin, travel west 107, keep, play_card
      backswing, pass, play_card get_your_breath, play_card short_stroke, explore, Follow a
      line of small footprints, explore, Drag the creek, wade, travel north 103, pass, pass,
    buy_combat_card, twenty_years_of_rowing, pass]
  2: [travel north 104, explore, hang, travel east 102, explore, Go down to the cellar, pass,
    pass, buy_combat_card, last_boat, pass]
  3: [travel east 105, keep, play_card short_stroke, play_card last_boat, explore, Speak to
      the gorse bush, spare, travel west 102, pass, pass, buy_combat_card, whatever_she_is_holding,
    pass]
  4: [travel south 101, explore, Call on the Reeve, show_bill, explore, See what the Reeve is
      organising, travel south 108, pass, pass, buy_point caution, pass]
  5: [travel east 109, light_the_menhir 109, pass, buy_combat_card, twenty_years_of_rowing,
    pass]
  6: [travel west 108, travel south 112, keep, play_card clout, play_card short_stroke, pass,
    play_card clout, explore, water, Not today, explore, water, Not today, explore, water, Not
      today, pass, pass, pass]
  7: [explore, water, dig, pass, pass, buy_combat_card, over_the_side, pass]
  8: [travel east 113, pass, keep, play_card long_pull, play_card twenty_years_of_rowing, explore,
    follow, careful, tell, travel north 109, explore, Speak to the pedlar camped in its lee,
    Buy candle ends (Pay 1 wealth), pass, pass, buy_combat_card, cross_buttock, pass]
  9: [pass, keep, play_card long_pull, play_card get_your_breath, play_card last_boat, pass,
    play_card fend_off, play_card over_the_side, pass, play_card fend_off, pass, play_card short_stroke,
    pass, play_card whatever_she_is_holding, card_action wicks_bucket, pass, pass, buy_combat_card,
    last_boat, pass]
  10: [card_action wicks_bucket, light_the_menhir 109, pass, pass, pass]
  11: [travel north 126, travel east 110, pass, keep, twenty_years_of_rowing, play_card whatever_she_is_holding,
    play_card twenty_years_of_rowing, pass, play_card short_stroke, pass, play_card last_boat,
    card_action wicks_bucket, pass, pass, buy_point spirituality, pass]
  12: [card_action wicks_bucket, explore, bosun, fight, pass, keep, play_card backswing, play_card
      get_your_breath, play_card last_boat, pass, play_card clout, travel south 111, pass, keep,
    play_card wait, play_card fold_your_arms, pass, play_blind, pass, play_blind, pass, play_blind,
    buy_combat_card, bail, buy_combat_card, over_the_side, pass]
  13: [card_action wicks_bucket, pass]
  14: [card_action wicks_bucket, pass]
  15: [card_action wicks_bucket, pass]
  16: [location_action 111, pass, pass, pass]
  17: [location_action 111, explore, Go to the wedding, explore, meeting, offer, pass, pass,
    buy_combat_card, over_the_side, pass]
  18: [travel south 114, explore, vestry, confessed, pass, pass, buy_combat_card, ship_oars,
    pass]
  19: [light_the_menhir 114, pass, buy_combat_card, double_bank, pass]
  20: [location_action 114, travel east 115, pass, keep, play_card clout, play_card last_boat,
    explore, search, lure, travel south 118, buy_combat_card, get_behind_me, pass]
  21: [location_action 118, explore, climb, pass, pass, buy_combat_card, cross_buttock, pass]
  22: [travel west 117, pass, keep, play_blind, 'no', play_card short_stroke, pass, bail, play_blind,
    pass, backswing, play_blind, play_card get_your_breath, pass, play_blind, pass, play_blind,
    card_action wicks_bucket, pass, pass, buy_combat_card, get_behind_me, pass]
  23: [explore, speak, plan, Leave, pass, pass, buy_combat_card, against_the_stream, pass]
  24: [explore, let_go, lean, owned, whale]
