effects:
  roll(dice = 1, sides = 6):
    description: Rolls numbered dice, and gives their total.
    result: number
    says: "roll {{ dice | plural('die', 'dice') }}"
    log: "{{ you }} rolls {{ result }}."
    do:
      - repeat dice:
          - choose: face from 1 to sides by chance
          - gain: {result: face}
