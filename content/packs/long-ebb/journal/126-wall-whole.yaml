journal:
  wall_whole:
    title: The Mended Wall
    paragraphs:
      arrive:
        text: |
          Hob has pointed the new work, and is now going along the old work, apologising to it. He
          has set a row of limpets on the seaward face, at the height where they will be wanted.
        choices:
          - text: Ask him about the night of the wreck
            if: 5 not in truth
            goto: vote
          - text: Share his dinner
            goto: dinner

      vote:
        text: |
          He tells it with his back to you, working. There was a meeting in the net loft, and a show
          of hands on whether to lure the ship ashore, and it went forty-one to three. "I was
          against," he says. "Didn't do anything about it. Being against is very restful." He
          presses the mortar home with his thumb. "This is better."
        do:
          - mark: {truth: 5}
        end: back

      dinner:
        text: |
          You sit on top with your legs hanging over, and he divides an onion with the trowel.
          Neither of you says anything for half an hour. "Good talk," says Hob.
        do:
          - gain: {each_member.health: 1}
        end: back
