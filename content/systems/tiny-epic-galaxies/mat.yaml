# Play reads these numbers from the mat that is printed. The cap, the points and the levels past
# 3 are ours. A pack changes them with `override: true` on `empire_mat`.
kinds:
  mat:
    name: Player mat
    layout: mat
    back: mat_back
    fields:
      #: The most energy, and the most culture, that its player can hold.
      cap: number from 2 to 9 (default 7)
      #: At each level, from 1.
      dice: list of number (default [4, 5, 5, 6, 6, 7])
      #: At each level, from 1.
      ships: list of number (default [2, 2, 3, 3, 4, 4])
      #: What each level is worth, from 1.
      points: list of number (default [0, 1, 2, 3, 5, 8])

cards:
  empire_mat:
    kind: mat
    name: Home Galaxy
    count: 5
