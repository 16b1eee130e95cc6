journal:
  kelp:
    title: The Kelp Wood
    paragraphs:
      arrive:
        text: |
          It should have fallen flat when the water went. Nobody has told it. The stems go up ninety
          feet into the fog and sway there, in a current that is not blowing, and the light comes
          down brown and slow. From somewhere inside, a confident voice is saying, "Just along here,
          men."
        choices:
          - text: Follow the voice
            id: follow
            if: 3 not in crew
            goto: follow
          - text: Look for the woman who lives here
            goto: wife
          - text: Cut some for the pot
            goto: cut
          - text: Leave
            end: back

      follow:
        text: The paths close behind you, and open somewhere else.
        choices:
          - text: Keep hold of each other's coats, and count your steps
            id: careful
            if: every_member(caution >= 1)
            goto: mate
          - text: Look through the hagstone
            id: hagstone
            if: has(hagstone)
            goto: mate
          - text: Plunge in
            id: plunge
            goto: plunge

      plunge:
        text: |
          After ten minutes you come upon some footprints, and are encouraged, until you try them
          on.
        roll:
          plus: best(spirituality)
          bands:
            1-2: tangled
            3-4: circles
            5+: mate

      tangled:
        text: A frond lays itself on your shoulder, in a friendly way. So does another.
        encounter:
          card: strangling_wrack
          won: mate
          lost: spat_out

      spat_out:
        text: |
          The wood passes you from hand to hand and puts you out at the edge, like a cat. Far
          inside, the voice says, "Nearly there now."
        end: back

      circles:
        text: |
          You pass the same lobster pot four times. The fifth time there is a man sitting on it.
        do:
          - lose: {each_member.energy: 1}
        goto: mate

      mate:
        text: |
          Mr Ashby Fenn, first mate of the *Patience*, has a sextant, a chart and a crab living in
          his collar. There are no men behind him, and there have not been for a month. "Slight
          detour," he says. "I have our position exactly."

          He had the deck that night. It was he who saw the light, and said *there's the anchorage*,
          and gave the order. If he is lost now, then he may have been lost then, and so he is not
          lost.
        choices:
          - text: Tell him about the lantern and the donkey
            id: tell
            if: 2 in truth
            goto: mate_told
          - text: Ask him, as a favour, to guide you out
            id: ask
            if: any_member(empathy >= 2)
            goto: mate_asked
          - text: Go over his reckoning with him
            id: argue
            goto: mate_argued

      mate_told:
        text: |
          "A *donkey*," says Mr Fenn. He makes you describe the motion. He gets out the chart, and
          lays off the bearing of Gannet Head, and his finger comes down on the reef; and if that
          light had been a boat, it would have been eight fathoms and good holding ground.

          "Then it was right," he says. "My reckoning was *right*." He takes off his hat. "I say, I
          wonder if you could help me. I haven't the faintest idea where I am."
        goto: mate_goes

      mate_asked:
        text: |
          You say that you are hopelessly turned round, and that it is a great piece of luck to have
          met an officer. Then you walk just behind him, remarking that you expect he will be
          bearing left here. At the edge of the wood he stands blinking. "That was handsomely done,"
          he says, not looking at you. "I shan't put it in the log."
        goto: mate_goes

      mate_argued:
        text: |
          He spreads the chart on his knee. It has been wet so long that it is mostly a feeling.
        encounter:
          card: mr_fenn
          won: mate_yields
          lost: spat_out

      mate_yields:
        text: |
          It takes two hours to bring him to admit that the sun cannot be in both of those places.
          He is quiet for a bit. "One doesn't like to let the men down," he says. You tell him that
          the men are in Old Marram, and have been asking for him.
        goto: mate_goes

      mate_goes:
        text: |
          You point him east. He thanks you, sets off north, is turned round by the shoulders, and
          goes. He has left you his lead line, a hundred fathoms of the best silk-laid, saying that
          he has been to the bottom now and it holds no further interest.
        do:
          - mark: {crew: 3}
          - gain_secret: lead_line
          - gain: {each_member.experience: 1}
        end: back

      wife:
        text: |
          The Wrack Wife sits in a clearing, popping bladderwort. She is either an old woman covered
          in seaweed or the other way about. "Drylanders," she says. "I buy frights, if you've any.
          I put them up in jars, for the winter."
        choices:
          - text: Sell her your fears
            if: any_member(terror >= 2)
            goto: wife_buys
          - text: Ask her to see to someone who is past fear
            if: any_member(insane(it) or dying(it))
            goto: wife_mends
          - text: Ask what she knows about the rope
            goto: wife_rope

      wife_buys:
        text: |
          She draws it out of your ear, hand over hand, and holds it up to the light. "Ooh, that's
          been kept in the warm," she says. She takes a little blood with it, for the colour, and
          pays you in something that fizzes.
        do:
          - lose: {each_member.terror: 2}
          - lose: {each_member.health: 1}
          - receive: {magic: 1}
        end: back

      wife_mends:
        text: |
          "Well, you've let that go," she says crossly, and wraps the patient from head to foot in
          something cold that tastes of iodine, and sits on them. It is an hour before she gets up.
          She will not take anything for it. She says that it was spoiling the look of the wood.
        do:
          - gain: {each_member.health: 2}
          - lose: {each_member.terror: 2}
        end: back

      wife_rope:
        text: |
          "It's not the sea that's tied, it's the *moment*. He's got hold of ten to six on a Tuesday
          and he won't let it by. And all the time that ought to have come after is backing up, and
          going off, and that's your fog." She pops a bladder. "I had a daughter. You do want to.
          But they don't keep."
        end: back

      cut:
        text: |
          Boiled for three hours, it is very like a belt. It is said to be good for you, by people
          who want to see you eat it.
        do:
          - receive: {food: 1}
        end: back

      dream:
        text: |
          You have a holdfast instead of feet, and nothing to do but lean. Everything that you need
          is brought to you, and everything that you have finished with is taken away. You think: so
          this is what it is to be a bishop.
        do:
          - gain: {each_member.health: 1}
        end: back

      nightmare:
        text: |
          You are leading everyone to safety, and they trust you, and you have known for some time
          that you have no idea. "Just along here," you say. It comes out beautifully.
        do:
          - lose: {each_member.energy: 1}
        end: back
