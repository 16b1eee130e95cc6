journal:
  wall:
    title: The Sea Wall
    paragraphs:
      arrive:
        text: |
          It took Marram ninety years to build the wall and has taken five weeks to start selling
          it. There is a gap in the middle that you could drive a cart through, and a cart is being
          driven through it. On the heap sits Hob Garrity, the wall-reeve, a very large man, holding
          a very small trowel.
        choices:
          - text: Sit down by Hob
            goto: hob
          - text: Stop the cart
            if: not wall_sold
            goto: carters
          - text: Help Hob to close the gap
            id: mend
            if: not wall_sold
            cost:
              pay_each: {energy: 2}
            goto: mend
          - text: Ask the carters whether they need hands
            id: sell
            if: not wall_sold
            goto: sell
          - text: Leave
            end: back

      hob:
        text: |
          "Forty-one to three," says Hob. He speaks as he builds, one stone at a time, trying each
          for fit. "In the net loft. Show of hands. Whether to put a light on the Head and fetch
          that ship ashore.

          "I was one of the three. I've been very proud of that. I went home and was proud of it all
          evening, with the shutters closed." He turns the trowel over. "I've a voice you can hear
          in the next parish. I could have stood on this wall and shouted *rocks*. Thought of it
          about a week after."
        do:
          - mark: {truth: 5}
        end: back

      carters:
        text: |
          The stone is going to Factor Gault, who is building salt pans on the sea bed. The carters
          have a paper that says so. They also have pick handles, in case you cannot read.
        encounter:
          card: stone_carters
          won: carters_routed
          lost: carters_go

      carters_routed:
        text: |
          They leave at a run, and the horse, after thinking it over, tips the load out by itself.
          Hob gets down off the heap. He walks all round the fallen stones, and picks one up, and
          you can see that he knows just where it came from. With the stone already at the foot of
          the gap, the rest is only lifting.
        goto: mended

      carters_go:
        text: |
          The cart grinds away over the sand with another two yards of Marram's safety in the back.
          "That was a good bit, that," says Hob, watching it go. "My grandad did that bit."
        end: back

      mend:
        text: |
          "What for?" says Hob. "There's no sea." You say that there is going to be. He looks at you
          for a long moment, like a dog that has heard the word *walk* in a conversation about
          something else. Then he takes off his coat.
        goto: mended

      mended:
        text: |
          He never measures anything. He holds out his hand, and you put a stone in it, and if it is
          the wrong stone he goes on holding out his hand. By dusk the gap is closed, and he lays
          his cheek against the new work and shuts his eyes.

          "She'll take a spring tide and a northerly," he says. "Fetch it when you like."
        do:
          - set: {wall_mended: true}
          - replace_location: 126
          - receive: {reputation: 1}
          - gain: {each_member.experience: 2}
        end: back

      sell:
        text: |
          They pay by the ton, on the nail, and you know where the best stone is, having played on
          it. By evening the gap is past anyone's mending. Hob does not reproach you. He moves along
          a bit whenever you need the part that he is sitting on.
        do:
          - set: {wall_sold: true}
          - receive: {wealth: 5}
          - forfeit: {reputation: 1}
        end: back

      dream:
        text: |
          You dream of ninety years of Sunday afternoons: people in old-fashioned hats, each
          carrying one stone down from the hill after dinner, on behalf of someone who has not been
          born. One of them stops and looks you up and down. "Is this who it's for?" she says.
          "Well. Never mind."
        do:
          - gain: {each_member.health: 1}
        end: back

      nightmare:
        text: |
          There is a small hole in the wall, and you put your finger in it. From the other side,
          gently, something takes hold of your finger.
        do:
          - lose: {each_member.energy: 1}
        end: back
