# Each paragraph has one way on: `choices`, a `goto`, a `roll` or an `end`.
# Misspell a `goto` and run `tablewright check` to see what a finding looks like.
journal:
  village:
    title: The Goose Has the Key
    paragraphs:
      green:
        text: >-
          The wedding is at noon, the bell tower is locked, and the key has just gone
          past in the beak of a goose.
        choices:
          - text: Run after her
            goto: chase
          - text: Ask the baker for advice
            if: not knows_the_nest
            goto: bakery
          - text: Creep up on the nest
            if: knows_the_nest
            goto: nest

      bakery:
        text: >-
          "Under the willow, with my spoons," says the baker, and hands you a bun.
          "Don't go empty-handed."
        do:
          - set: {knows_the_nest: true}
          - gain: {buns: 1}
        goto: green

      chase:
        text: Twice round the pump, once through the washing, and straight for the pond.
        roll:
          die: 6
          bands:
            1-3: soaked
            4-5: green
            6: bells

      nest:
        text: She sits on eleven spoons and one key, and looks at your pockets.
        choices:
          - text: Offer her two buns
            cost: {buns: 2}
            goto: bells
          - text: Make a grab for it
            goto: chase

      soaked:
        text: The pond is deeper than it looks. At noon, the only sound is a honk.
        end: defeat

      bells:
        text: The key is yours, and the bells ring on time. The goose is in every picture.
        end: victory
