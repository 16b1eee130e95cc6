journal:
  belfry:
    title: The Dumb Belfry
    paragraphs:
      arrive:
        text: |
          Saint Orrin's has no church, the money having run out, but it has a tower, and in the
          tower hangs Loud Margaret, who can be heard nine miles out in a gale. At the bottom a thin
          man is pulling the rope. High overhead two tons of bronze swing up, and over, and say
          nothing.

          "Just ringing for noon," whispers Sexton Noakes. "Sorry. Do you mind? Sorry."
        choices:
          - text: Ask him why the bell is dumb
            if: 1 not in truth
            goto: ask
          - text: Climb up and look
            goto: climb
          - text: Show him the clapper
            id: hang
            if: has(clapper)
            goto: hang
          - text: Walk among the graves
            goto: graves
          - text: Leave
            end: back

      ask:
        text: |
          "Is she?" says Noakes. "I hadn't, I'm a little deaf. It's the bell that does it. Did it.
          Sorry." He has wound the rope round his hand until the fingers have gone white.
        encounter:
          card: sexton_noakes
          won: confesses
          lost: bolts

      confesses:
        text: |
          "They only asked me not to ring. So that the ship shouldn't know where the land was. And I
          said I wouldn't, but I know what I am, I knew that when the fog came down I'd go and do it
          from habit. So I took her tongue out." He is crying tidily, into his cuff. "And then I
          heard Sarn Thrupp screaming that the child was out, and I ran up here, and I rang and rang
          and rang.

          "I'd thrown it in the creek by the cockle beds. So as not to be tempted."
        do:
          - mark: {truth: 1}
          - gain: {each_member.experience: 1}
        end: back

      bolts:
        text: |
          He says that he thinks he hears someone calling him, and goes into the tool cupboard, and
          holds the door shut. You can hear him apologising to the spades. There are other ways to
          find out what is wrong with a bell, and they have a hundred and twelve steps.
        end: back

      climb:
        text: |
          The stair was built by someone who had had stairs described to him. Near the top it gives
          up and becomes a ladder.
        roll:
          plus: best(courage)
          bands:
            1-2: slip
            3+: chamber

      slip:
        text: |
          A rung comes away in your hand, and you revisit a good deal of the tower. The second
          attempt is slower.
        do:
          - lose: {each_member.health: 1}
        goto: chamber

      chamber:
        text: |
          Loud Margaret has no clapper. It has not broken or rusted through: the strap has been
          unbuckled, and the bolt greased and put back so as not to get lost. On the beam someone
          has pencilled the date of the wreck and the words *cockle creek*, and then, over and over,
          smaller and smaller, down the beam and round the corner, *sorry*.
        do:
          - mark: {truth: 1}
        end: back

      hang:
        text: |
          He takes it from you like a baby, supporting the head. It needs all of you, a block and
          tackle and most of an afternoon, and when it is hung he stands with the rope in his hands,
          unable to begin.

          "What if they hear?" he says.

          You tell him that is the idea. The first stroke knocks forty days of dust off every rafter
          in Marram, and far out on the sands the fog flinches like a horse.
        do:
          - lose_secret: clapper
          - set: {bell_hung: true}
          - replace_location: 124
          - receive: {reputation: 1}
          - gain: {each_member.experience: 2}
        end: back

      graves:
        text: |
          Fourteen new mounds from the hungry winter, six of them short. You knew them all. You were
          sent inland to beg grain for these people, and while you sat in the county's waiting rooms
          they were being carried up here on a door.

          There are no graves for the crew of the ship. When you ask, Noakes says that they didn't
          stay.
        end: back

      dream:
        text: |
          Loud Margaret comes down the stairs in the night, a step at a time, holding up her skirts.
          She sits on the end of your bed and opens her great mouth, and points into it, and then
          points south, to where the creek runs through the cockle beds. She seems less tragic than
          exasperated.
        do:
          - receive: {magic: 1}
        end: back

      nightmare:
        text: |
          You can see the child quite clearly, and the water behind her. You have only to call out.
          You feel about in your mouth, and find the strap unbuckled, and the bolt greased and put
          back.
        do:
          - lose: {each_member.energy: 1}
        end: back
