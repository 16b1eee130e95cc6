# What an army's author is likely to write, under what it should be. Only hints use this.
slips:
  hit_points: {written_as: [hp, wounds]}
  base_size: {written_as: [base, size]}
  livery: {written_as: [color, colour]}
  foes: {written_as: [enemies]}
  friends: {written_as: [allies]}
  wound: {written_as: [damage, hurt]}
  run_away: {written_as: [flee, rout]}
  back_away: {written_as: [retreat, fall back]}
  run_at: {written_as: [charge]}
