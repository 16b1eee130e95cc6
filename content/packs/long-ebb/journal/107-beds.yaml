journal:
  beds:
    title: The Cockle Beds
    paragraphs:
      arrive:
        text: |
          A mile of grey sand, with a creek winding through it that has shrunk to a chain of black
          puddles. The cockles have dug down as far as they can and are holding on. When you stand
          still you can hear them, thousands upon thousands, ticking faintly, like a shop full of
          clocks.
        choices:
          - text: Follow a line of small footprints
            if: 3 not in salvage
            goto: prints
          - text: Drag the creek
            if: 4 not in salvage
            goto: creek
          - text: Rake for cockles
            goto: rake
          - text: Leave
            end: back

      prints:
        text: |
          No tide has come to wipe them out. They go from bed to bed, with a hop in them every so
          often. Here she put the basket down. Here she stood for a good while, toes toward the
          town, listening for a bell. Here she started to run, the wrong way.

          Where they stop, the sand is scored in long straight lines, all leading out to sea, as
          when a heavy carpet has been dragged off. A rake is lying there, with its handle cut down
          for a child. It has P. LODE HER RAKE burnt into it with a poker.
        do:
          - mark: {salvage: 3}
          - gain_secret: small_rake
          - mark: {truth: 4}
        end: back

      creek:
        text:
          - The mud is as fine as cream and smells like the end of the world.
          - if: 1 in truth
            text: Somewhere in it is the tongue of Loud Margaret.
            else: |
              Someone has been here before you: a man with narrow feet, who arrived carrying
              something heavy and left without it.
        choices:
          - text: Work out how far a thin man could throw
            id: reckon
            if: any_member(practicality >= 2)
            goto: clapper
          - text: Wade in and feel about
            id: wade
            goto: wade

      wade:
        text: It takes your boots at once, as a deposit.
        roll:
          plus: best(practicality)
          bands:
            1-3: eel
            4+: clapper

      eel:
        text: |
          Your hand closes on something long, cold and as thick as your arm. You have just time to
          feel pleased.
        encounter:
          card: creek_conger
          won: eel_beaten
          lost: eel_keeps

      eel_beaten:
        text: |
          The conger had been lying along something of about its own shape, perhaps for company.
        goto: clapper

      eel_keeps:
        text: |
          You leave the creek on all fours. Behind you the conger settles back round a long iron
          shape, with the look of one who has found love late and means to keep it.
        end: back

      clapper:
        text: |
          It comes up with a kiss: four feet of wrought iron, with a ball at the end worn bright on
          two sides by three hundred years of telling people to come home. It is the clapper of
          Saint Orrin's bell, and it belongs at the top of the tower, north of Widow's Acre.
        do:
          - mark: {salvage: 4}
          - gain_secret: clapper
          - gain: {each_member.experience: 1}
        end: back

      rake:
        text: |
          It hardly seems sporting. They have been shut for forty days, waiting for the water, and
          when you drop them in the pot they open at once.
        do:
          - receive: {food: 1}
        end: back

      dream:
        text: |
          You are a cockle. It is not bad. You have one foot and one idea, and the idea is that it
          will come back, because it always has. All round you in the dark are a million others with
          the same idea. You have never before been part of a religion that you could respect.
        do:
          - lose: {each_member.terror: 1}
        end: back

      nightmare:
        text: |
          The footprints go on ahead of you, and you follow, and they get deeper, as though she were
          being handed more and more to carry. Then you notice that they are your size. Then you
          notice that you are not following them.
        do:
          - lose: {each_member.energy: 1}
        end: back
