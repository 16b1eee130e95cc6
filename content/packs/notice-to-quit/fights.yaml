kinds:
  foe:
    resolved_by: fight
    fields:
      skill: number
      stamina: number

# The reader is told this rule by `book_notes`, in pack.yaml.
effects:
  fight(foe):
    result: one of won, lost
    log: "You fight {{ foe }}."
    do:
      - let stamina: foe.stamina
      - while stamina > 0 and warmth > 0:
          - roll(dice = 2) as blow
          - if blow + (2 if poker else 0) >= foe.skill:
              - stamina loses 1
              - say: "A hit. {{ foe }} has {{ stamina }} stamina left."
            else: warmth loses 1
      - set result to won if warmth > 0 else lost

encounters:
  snowman: {kind: foe, name: The Snowman, skill: 7, stamina: 2}
  pike: {kind: foe, name: The Pike, skill: 7, stamina: 3}
  wolf: {kind: foe, name: The Wolf, skill: 8, stamina: 2}
  jack: {kind: foe, name: Jack Frost, skill: 8, stamina: 3}
  winter: {kind: foe, name: Winter, skill: 10, stamina: 3}
