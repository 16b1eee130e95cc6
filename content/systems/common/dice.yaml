effects:
  roll:
    description: Rolls numbered dice, and gives their total.
    takes:
      dice: {type: number, default: 1}
      sides: {type: number, default: 6}
    result: number
    says: "roll {{ dice | plural('die', 'dice') }}"
    log: "{{ you }} rolls {{ result }}."
    do:
      - repeat: dice
        do:
          - choose: face
            from: 1 to sides
            by: chance
          - gain: {result: face}
