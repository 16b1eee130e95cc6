journal:
  pool:
    title: The Whale's Pool
    paragraphs:
      arrive:
        text: |
          You take it for a hill, until it sighs. She is lying in the last pool for miles, and it
          comes about a third of the way up her. A boy is going up and down a ladder with a bucket.
          He is twelve or so, and has weed in his ears, and you can see the ladder through him
          slightly.
        do:
          - set: {met_whale: true}
        choices:
          - text: Speak to the boy
            id: boy
            if: 2 not in crew
            goto: boy
          - text: Look the whale in the eye
            goto: eye
          - text: Look for water
            id: water
            goto: spring
          - text: Leave
            end: back

      boy:
        text: |
          "She's called the Aunt," says the boy, going up. "I'm Wick, ship's boy. I know I'm dead,"
          he says, coming down, "you don't have to break it to me. It's handy, really, I don't get
          tired. She needs four hundred buckets a day." He goes up. "The others went on to some
          church. I'd like to. I keep thinking I can hear them having their tea." He comes down.
          "But who'd do the buckets?"
        choices:
          - text: Promise to do the buckets, and send him on
            id: lie
            goto: boy_lied
          - text: Say that you will find a better way
            end: back

      boy_lied:
        text: |
          He shows you how she likes it done, round the blowhole and not in it. He says goodbye to
          her for a long time. Then he goes off east, looking back, and you do forty buckets,
          and your arms stop working; and you have, after all, a great many other things to see to.

          You can hear her for most of the next day.
        do:
          - set: {whale_dead: true}
          - replace_location: 133
          - mark: {crew: 2}
          - gain: {each_member.terror: 1}
        end: back

      eye:
        text: |
          It is the size of a saucer and set in wrinkles, like the eye of someone who has done a lot
          of fine sewing. It looks at each of you in turn. You have the strong impression that she
          knows exactly what has happened and whose fault it is, and has decided, on balance, to go
          on liking people.
        do:
          - lose: {each_member.terror: 1}
        end: back

      spring:
        text: |
          Two hundred yards off there is a deep green hole, fed from below and bigger than a barn.
          Between it and the whale lies a bank of shingle. It would be a morning's work for sixty
          people, and there is a village of diggers to the east, if they had any reason to oblige
          you.
        choices:
          - text: Dig it yourselves
            id: dig
            cost:
              pay_each: {energy: 3}
            goto: dig
          - text: Find where the bank is weakest
            id: lever
            if: any_member(practicality >= 2)
            cost:
              pay_each: {energy: 1}
            goto: lever
          - text: Not today
            end: back

      dig:
        text: |
          You dig with a hatch cover, a bucket and a whale's advice. The sides fall in, and you dig
          them out, and they fall in. About the time that you have stopped being able to feel your
          hands, something cold runs in between your toes.
        goto: afloat

      lever:
        text: |
          You walk the bank twice and put your ear to it. Most of it is being held up by one
          boulder, as most things are. You take out the pebble that is holding up the boulder, and
          stand well back.
        goto: afloat

      afloat:
        text: |
          The water comes through brown, then green. The Aunt lifts off the bottom with a long
          groan, like someone getting out of stays, and slides down the cut into the deep hole, and
          goes under. There is a silence. Then she blows, and it comes down on you for some time,
          warm, and smelling like the inside of a boot.
        do:
          - set: {whale_saved: true}
          - replace_location: 132
          - gain: {each_member.experience: 2}
        goto: pool_deep.wick

      dream:
        text: |
          The Aunt is singing, very low, so that it comes up through your hip. It is a list of
          everyone she has ever met. It takes all night, and near the end, between a shoal of
          herring and a rather rude squid, there is you.
        do:
          - receive: {magic: 1}
        end: back

      nightmare:
        text: |
          You have never weighed anything before. You had no idea that you were so much. It is all
          lying on top of your heart, and a small, kind, hopeless person keeps coming and wetting
          you with a thimble.
        do:
          - lose: {each_member.energy: 1}
        end: back
