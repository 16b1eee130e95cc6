journal:
  town:
    title: Nether Thaw
    numbering: shuffled
    paragraphs:
      office:
        text:
          - >-
            It is the ninth of May, and snowing. At Pell & Sorrel, solicitors, the ink has to be
            sat on before anyone can use it, and as junior clerk you do the sitting.
          - >-
            "Winter's lease on this valley ran out on the twenty-fifth of March," says Mr Pell.
            "We have written. We have written *firmly*. Somebody must now go up the mountain, put
            this notice into his hand, and get it signed for."
          - >-
            You look round for somebody. Mr Pell gives you five pennies and the office umbrella,
            and asks you to keep the receipts.
        goto: square

      square:
        text: >-
          In the market square the maypole has been put up, out of spite. A lamp burns in the
          ironmonger's window, and there is a noise of steady complaining from the Plough.
        choices:
          - text: Try the ironmonger's
            goto: shop
          - text: Look in at the Plough
            if: not been_to_the_inn
            goto: inn
          - text: Set off for the mountain
            goto: gate

      shop:
        text: >-
          Miss Tack has sold out of shovels and has a great many deckchairs. "Up *there?*" she
          says. "Then I shan't offer you credit."
        choices:
          - text: Buy a lantern
            if: not lantern
            cost: {pennies: 2}
            do:
              - set: {lantern: true}
            goto: shop
          - text: Buy a pair of skates
            if: not skates
            cost: {pennies: 2}
            do:
              - set: {skates: true}
            goto: shop
          - text: Buy a poker, which hits harder than an umbrella
            if: not poker
            cost: {pennies: 3}
            do:
              - set: {poker: true}
            goto: shop
          - text: Buy a pencil
            if: not pencil
            cost: {pennies: 1}
            do:
              - set: {pencil: true}
            goto: shop
          - text: Go back to the square
            goto: square

      inn:
        text: >-
          A woman in a green travelling coat is sitting on eleven trunks, one of which is bleating.
          The table under her elbow has come into leaf. At the next, a carter rattles a dice cup at
          you in a friendly way.
        do:
          - set: {been_to_the_inn: true}
        choices:
          - text: Speak to the woman
            goto: spring
          - text: Stake a penny with the carter
            cost: {pennies: 1}
            goto: wager

      wager:
        text: '"High wins," says the carter. "They''re honest dice. The others froze."'
        roll:
          dice: 2
          bands:
            2-6: wager_lost
            7-12: wager_won

      wager_won:
        text: >-
          He pays up, and puts the cup away. "Take the lake if you can skate and the wood if you
          can see," he says. "And that's the woman you ought to be talking to."
        do:
          - gain: {pennies: 3}
        goto: spring

      wager_lost:
        text: >-
          You ask him for a receipt. He is still laughing when the woman in green moves a hatbox
          to make room for you.
        goto: spring

      spring:
        text:
          - >-
            "I'm the incoming tenant," says Spring. "Forty-five days I've been in this bar. I have
            four thousand lambs on order." She reads the notice, and sighs. "He never used to be
            like this. We always had a cup of tea on the step, the day I moved in. Then one year I
            was busy, and I sent the swallows round for the key."
          - She takes a crocus from her buttonhole and puts it in yours. It is slightly warm.
        do:
          - set: {crocus: true}
        goto: square

      gate:
        text: >-
          The children built a snowman at the town gate in November. He has had a long time to
          think since then, and has set up a toll. "Penny," he says, through a mouthful of coal.
        choices:
          - text: Pay him
            cost: {pennies: 1}
            goto: mountain.fork
          - text: Tell him that this is a public highway
            goto: snowman

      snowman:
        text: He takes off his hat, hangs it on the gatepost, and picks up his broom.
        encounter:
          card: snowman
          won: snowman_beaten
          lost: endings.frozen

      snowman_beaten:
        text: >-
          His head rolls a little way down the hill, getting bigger. "I only wanted to put
          something by," it calls, "for the summer." You have not the heart to explain, or to take
          more than is fair from the hat.
        do:
          - gain: {pennies: 2}
        goto: mountain.fork
