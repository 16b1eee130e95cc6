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
  enemies: {written_as: [foes, all, everyone]}
  allies: {written_as: [friends]}
  win_by_holding: {written_as: [hold]}
  win_by_reaching: {written_as: [reach]}
  win_by_escorting: {written_as: [escort]}
  win_by_surviving: {written_as: [survive]}
  win_by_defeating: {written_as: [defeat, kill]}
  ground: {written_as: [area]}
  turns: {written_as: [rounds]}
  rounds: {written_as: [turns]}
  forest: {written_as: [woods, trees]}
