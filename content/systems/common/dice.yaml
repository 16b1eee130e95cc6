effects:
  #: Rolls numbered dice, and gives their total.
  roll(dice = 1, sides = 6) gives number:
    says: "roll {{ dice | plural('die', 'dice') }}"
    log: "{{ you }} rolls {{ result }}."
    do:
      - repeat dice:
          - choose face from 1 to sides by chance
          - result gains face
