# Two take the Reeve's purse, do no errands, and must argue or fight their way through everything.
characters: [wystan, jennet]
ending: ending.beans
learn: [buy_point aggression, buy_point empathy, buy_combat_card]
steps:
  - {at: 102, take: [Read the tide ledger], until: [tide_house.ledger]}
  - {at: 104, take: [Ask him why], until: [belfry.confesses]}
  - {at: 103, take: [Offer to fetch], stock: {food: 4}}
  - {at: 106, take: [Sit down by Hob], until: [wall.hob]}
  - {at: 106, take: [sell], until: [wall.sell]}
  - {at: 101, take: [Call on the Reeve, take_purse], until: [quay.hushed]}
  - {at: 101, take: [Try the chandler's, Buy an oilskin], until: [quay.chandler_sold]}
  - {at: 101, take: [Try the chandler's, Buy a boathook], until: [], tries: 1}
  - {at: 101, light: 2}
  - {at: 109, light: 1}

  - {at: 113, take: [follow, plunge, argue], until: [kelp.mate_goes]}
  - {at: 112, take: [boy, lie], until: [pool.boy_lied, book.whale_dies]}
  - {at: 108, take: [Wipe your feet], stock: {food: 3}}
  - {at: 109, take: [Speak to the pedlar, Buy candle], until: [], tries: 1}
  - {at: 109, light: 6}
  - {at: 110, take: [bosun, fight], until: [pans.bosun_goes]}
  - {at: 114, take: [vestry, debate], until: [old_marram.vestry_carried]}
  - {at: 114, light: 1}

  - {at: 115, take: [search, fight], until: [anchors.bar]}
  - {at: 118, take: [climb], until: [wave.pim_first]}
  - {at: 117, take: [speak, truth], until: [capstan.emmet_yields]}
  - {at: 117, take: [let_go, lean, writ, dispute, line, hold], until: [ending.flood]}
