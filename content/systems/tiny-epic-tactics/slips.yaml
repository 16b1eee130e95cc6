# What a unit's author is likely to write, under what it should be. Only hints use this.
slips:
  max_health: {written_as: [hp, hit points]}
  movement: {written_as: [move, speed]}
  missile: {written_as: [ranged, shoot]}
  ammo: {written_as: [arrows]}
  mana: {written_as: [mp]}
  fighter: {written_as: [warrior]}
  wizard: {written_as: [mage]}
  peak: {written_as: [mountain]}
  weaken: {written_as: [stun]}
  this_captures: {written_as: [this kills]}
  enemies: {written_as: [foes]}
  allies: {written_as: [friends]}
