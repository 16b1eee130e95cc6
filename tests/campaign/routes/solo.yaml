# Oda does her errands: the bell, the wall, the whale and the village.
characters: [oda]
ending: ending.high_water
learn: [buy_point caution, buy_point spirituality, buy_point empathy, buy_combat_card]
steps:
  - {at: 108, take: [Search the captain's cabin], until: [book.bill]}
  - {at: 107, take: [Follow a line], until: [beds.prints]}
  - {at: 107, take: [Drag the creek, reckon, wade], until: [beds.clapper]}
  - {at: 103, take: [Offer to fetch], stock: {food: 4}}
  - {at: 104, take: [hang], until: [belfry.hang]}
  - {at: 102, take: [Go down to the cellar], stock: {magic: 3}}
  - {at: 105, take: [Speak to the gorse, spare], until: [head.col_spared]}
  - {at: 101, take: [Call on the Reeve, show_bill], until: [quay.confession]}
  - {at: 101, light: 3}
  - {at: 101, take: [See what the Reeve], until: [quay_unshuttered.gang]}
  - {at: 101, take: [See what the Reeve], stock: {food: 3}}
  - {at: 109, light: 1}

  - {at: 112, take: [water, lever, dig], until: [pool.afloat, book.whale_dies]}
  - {at: 113, take: [follow, careful, plunge, tell], until: [kelp.mate_goes]}
  - {at: 113, take: [Cut some], stock: {food: 2}}
  - {at: 109, take: [Speak to the pedlar, Buy candle], until: [halfway.candles], tries: 1}
  - {at: 109, light: 6}
  - {at: 110, take: [bosun, read, buy, fight], until: [pans.bosun_goes]}
  - {at: 111, take: [Go to the wedding], until: [dryshod.wedding]}
  - {at: 111, take: [meeting, offer], until: [dryshod.agreed]}
  - {at: 114, take: [vestry, confessed], until: [old_marram.vestry_carried]}
  - {at: 114, light: 1}

  - {at: 115, take: [search, creep, lure, fight], until: [anchors.bar]}
  - {at: 118, take: [climb], until: [wave.pim_first]}
  - {at: 117, take: [speak, plan, truth], until: [capstan.emmet_yields]}
  - {at: 117, take: [let_go, lean, owned, whale], until: [ending.flood]}
