# What a planet's author is likely to write, under what it should be. Only hints use this.
slips:
  points: {written_as: [vp, victory points]}
  power: {written_as: [ability, action, effect]}
  resource: {written_as: [produces]}
  track: {written_as: [orbit length, length]}
  goal: {written_as: [condition]}
  rivals: {written_as: [enemies, opponents]}
  a_rival: {written_as: [an enemy, an opponent, opponent]}
  push_back: {written_as: [regress]}
