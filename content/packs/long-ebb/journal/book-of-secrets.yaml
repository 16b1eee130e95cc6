journal:
  book:
    title: The Book of Secrets
    numbering: shuffled
    paragraphs:
      opening:
        text: |
          In the worst month of the hungry winter, Marram sent you inland to beg for grain. You sat
          for nine weeks in the county's waiting rooms. You were told that the matter was receiving
          attention, and at last you gave up and walked home, rehearsing all the way how you would
          tell them.

          You need not have troubled. There is smoke in every chimney and a smell of baking. And the
          sea has gone. It went out one evening, forty days ago, and it did not come in; and in its
          place there is a fog, which people call the wyrd, that takes the edges off whatever it
          touches. Only the ground near a lighted menhir stays put, and the one on the quay is
          burning low.

          Nobody can tell you why the sea left. Nobody can tell you where the bread came from. They
          cannot tell you in exactly the same words.
        end: back

      oda:
        text: |
          *To Oda Tarbuck, at the ferry.* Dear Oda, the ferry is on the mud and I have been telling
          people to walk across, and charging them half. Do not be angry when you hear things. Or be
          angry, but put down whatever you are holding first. I went to the meeting and I put my
          hand up. You were not here to look at me. Your loving brother, Sim.
        end: back

      wystan:
        text: |
          *To Brother Wystan Crake.* Brother, the Abbot has considered your request to be
          readmitted, and asks me to say that a man who has lost his faith should look for it where
          he had it last. He understands that you have been digging graves in Marram and talking to
          the occupants. He does not forbid this, but would like it to stop being a conversation.
        end: back

      jennet:
        text: |
          *Found in an eel trap.* Jennet Sallow, I know it is you has been at my traps these six
          years and I have never been able to prove it. Now the creek is dry and there is nothing to
          steal, and I find I miss knowing you were out there in the dark. There is something wrong
          on the cockle beds. You notice things. Go and notice it. A Wellwisher (Gamekeeper).
        end: back

      tobit:
        text: |
          *To Tobit Farthing, under-clerk.* Sir, With reference to your eleventh petition on behalf
          of the parish of Marram, left at this office on your departure, together with some
          remarks. The Commissioners wish it known that they are not accustomed to be wept at. Your
          papers have been passed to the Shipping Desk. You will not be written to again.
        end: back

      night_of_fog:
        text: |
          You have enough of it now, and the rest comes by itself, like the last of a splinter.

          They were starving, and they saw a ship. They met, and voted. They hung a lantern on a
          donkey to fetch her on to the reef, and they silenced the fog bell so that she should not
          know where the land lay. And nobody at that meeting remembered that the bell had another
          use, and that the tidewaiter's daughter was out on the cockle beds, waiting to be rung in.

          Her father reached the shore in time to see the flood go over her. Then he went down to
          his cellar, and came up with something over his shoulder, and walked out after the sea,
          backwards.

          It is time that you had another word with the Reeve.
        do:
          - gain: {each_member.experience: 1}
          - complete_quest: ask_around
        end: back

      whole_truth:
        text: |
          That is all five corners of it: the bell, the lamp, the ship, the child and the show of
          hands. You had expected that when you had the whole thing there would be somebody in the
          middle of it, some one person, whom you could hate. You keep walking round it. It is just
          everybody, being hungry, and each of them doing one small part.

          It does not make it any lighter, but you know now where the handles are.
        do:
          - gain: {each_member.experience: 1}
          - lose: {each_member.terror: 1}
        end: back

      bill:
        text:
          - |
            *Shipped in good order upon the* Patience, *four hundred sacks of wheat, the gift of the
            County, freight paid,* FOR THE RELIEF OF THE PARISH OF MARRAM, *in answer to the
            repeated petition of its messengers. To be delivered to the Reeve at the quay.*
          - |
            So the matter did receive attention. You read the date. You had still been sitting in
            the waiting room.
          - if: in_party(tobit)
            text: |
              Pinned to the back is Tobit's eleventh petition. Somebody has written on it, *Oh, very
              well.*
        do:
          - gain_secret: bill_of_lading
          - mark: {truth: 3}
        end: back

      halfway_lit:
        text: |
          You read out page forty, speaking up. The fire takes, green and then gold, and the fog
          draws off on all sides like a crowd from a dropped tray.

          And there it all is. Salt works; a village; a forest; a church tower with weed on it. And
          behind them, across the whole of the south, stands the thing that you had been taking for
          the sky.

          Something has seen the light. It is a long way off, and tall, and it puts on its hat.
        end: back

      dry_land:
        text:
          - |
            The groove in the sand runs on south-east, past the edge of the firelight. To follow it
            you must light the Deep Mark, which stands in the churchyard of Old Marram; and the
            almanac says of that one only, *Apply to the vestry. Allow plenty of time.*
          - if: confessed
            text: |
              Behind you, small and clear, you can hear Marram shouting at itself. Someone has sent
              a boy after you with a pie.
            else: |
              Behind you Marram lies very quiet, with its shutters closed. The Reeve's purse knocks
              against your leg as you walk.
        do:
          - receive: {food: 2}
            if: confessed
        end: back

      all_hands:
        text: |
          A long way off, under the fog, somebody strikes eight bells. There is a cheer, rather
          bubbly, from nine throats, and then a voice telling someone to take that crab out of his
          collar.

          The crew of the *Patience* is all in one place for the first time since the reef. The
          vestry of Old Marram will see you now.
        do:
          - gain: {each_member.experience: 1}
        end: back

      deep_lit:
        text: |
          The Deep Mark has not been lit for four hundred years, and goes up with a thump. The whole
          parish turns out to disapprove. By its light you see the last of the sea bed laid out
          below you, and a rock, and a speck on the rock, leaning backwards.

          Then comes a noise like a tree breaking, and something goes by overhead, lashing, a mile
          long. It is one strand of the rope. There are not very many.
        end: back

      high_water:
        text: |
          The rope is going. If it parts by itself the sea will come all at once, in the night, with
          nobody ready. It must be let go on purpose, and only Emmet Lode can agree to that.

          He is at the Capstan, to the south. His daughter is east of him, in the wave. Whatever you
          have left undone behind you, the bell, the wall, the people on the sands, you have a few
          days in which to be sorry or to go back.
        end: back

      bailiff_early:
        text: |
          You have been too long about it. At low water, or what would be, a tall wet figure walks
          up the slip, consults a paper, and begins going round the town putting labels on things.
          He is made of old rope, and wears a hat. He is the Sea's Bailiff, and he has come about
          the arrears.
        end: back

      bailiff_beaten:
        text: |
          He comes undone all at once, and there is nothing inside but more rope. The hat rolls a
          little way. In the band is a paper, with a seal on it, a live one, very small: it is the
          sea's writ against Marram, and without it he cannot lawfully take so much as a spoon.
        do:
          - gain_secret: the_writ
        end: back

      whale_dies:
        text:
          - |
            In the night there is a long, low note, which you feel in your teeth, and which goes
            down and down until it is only the ground. In the morning the gulls are all flying one
            way.
          - if: 2 not in crew
            text: |
              Later you see a small figure crossing the sands toward Old Marram, not hurrying, with
              nothing in its hands.
        do:
          - set: {whale_dead: true}
          - replace_location: 133
          - mark: {crew: 2}
        end: back

      fog_voices:
        text: |
          The fog is full of the afternoons that have not been allowed to happen. You walk through a
          patch of next Thursday. You hear yourself, some way off, laughing at something that nobody
          has said yet.
        roll:
          plus: best(spirituality)
          bands:
            1-3: fog_bad
            4+: fog_good

      fog_bad:
        text: |
          Then you come to a day on which one of you is not there, and the others are being very
          good about it. You get out of that as fast as you can, and do not compare notes.
        do:
          - gain: {each_member.terror: 1}
        end: back

      fog_good:
        text: |
          Then for three steps it is a morning in some autumn, with rain on the window and gulls,
          and a smell of wet rope, and the tide slapping about under the quay as if it had never
          been away. So there is at least one of those. You put it somewhere safe.
        do:
          - receive: {magic: 1}
        end: back

      rope_parts:
        text: |
          It goes at ten past three in the morning. There is not even much noise, at first: only a
          wind, from the south, pushing the fog before it, and a smell of deep places.

          You have time to sit up. You have time to think that there were only one or two more
          things to see to.

          Next day the tide comes in and goes out at the proper times, over a wide, clean, empty
          bay; and in Old Marram they send out for more chairs.
        end: defeat
