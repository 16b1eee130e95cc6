# What a card's author is likely to write, under what it should be. Only hints use this.
slips:
  offense: {written_as: [attack, power, strength]}
  defense: {written_as: [toughness, armor, armour]}
  alignment: {written_as: [color, colour, faction]}
  champion: {written_as: [creature, minion]}
  event: {written_as: [spell]}
  health: {written_as: [life, hp]}
  gold: {written_as: [mana, coins]}

  airborne: {written_as: [flying]}
  blitz: {written_as: [haste]}
  breakthrough: {written_as: [trample]}
  righteous: {written_as: [lifelink]}
  unbreakable: {written_as: [indestructible]}

  tribute: {written_as: [enters play, this enters play, battlecry]}
  this_breaks: {written_as: [dies, this dies]}
  break: {written_as: [kill]}
  banish: {written_as: [exile]}
  draw: {written_as: [draw cards]}
  pay_gold: {written_as: [cost gold]}
  pay_health: {written_as: [cost health]}
