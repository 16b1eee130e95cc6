journal:
  ending:
    title: The Turn of the Tide
    numbering: shuffled
    paragraphs:
      bailiff:
        text: |
          Somebody coughs. The water at the foot of the wave has put on a hat.

          "Before the goods are released," it says, "there is the account. Nine men, charged to the
          Sea, that she never ordered. She will have that off her name, or she will have the town."
        choices:
          - text: Answer that Marram has owned the debt
            id: owned
            if: confessed
            goto: owned
          - text: Produce the writ, and tear it up
            id: writ
            if: has(the_writ)
            goto: torn
          - text: Own it yourselves, and give back the Reeve's money
            id: repay
            if: hushed
            cost:
              pay: {wealth: 4}
            goto: repaid
          - text: Dispute the account
            id: dispute
            goto: disputed

      owned:
        text: |
          It turns over some pages. "On the fish steps," it says. "With the figures. So she did." It
          seems, if anything, relieved. "Then that is a boat or two every winter, and a stone put
          up, and being sorry. The usual terms. Mind how you go."
        goto: pawl

      torn:
        text: |
          It watches the pieces blow away. "That is most irregular," it says. "I shall have to apply
          for another." You ask how long that will take. "It has to go to the Moon," it says
          gloomily. "About six hundred years."
        goto: pawl

      repaid:
        text: |
          You count the coins out on the rock, and say it: the date, the lantern, the bell. You say
          *we*. You were forty miles away at the time, but you have eaten the bread and spent the
          money, and it turns out that that is how one joins.

          "Received with thanks," it says.
        do:
          - set: {confessed: true}
        goto: pawl

      disputed:
        text: |
          "Ah," it says, and takes off the hat, and puts it somewhere safe.
        encounter:
          card: the_arrears
          won: struck_off
          lost: thrown_back

      struck_off:
        text: |
          It falls in a heap of ordinary water and runs away among the stones. The debt has not been
          paid, but there is nobody left to collect it, which is how most of history has been
          settled.
        goto: pawl

      thrown_back:
        text: |
          You come to yourselves at the bottom of the rock, with the bar lying across you. "It's all
          right," Emmet calls. "I've still got it. Whenever you like."
        end: back

      pawl:
        text: |
          "Now," says Emmet. "From when the pawl goes she'll have about twenty of her count left,
          and the whole sea coming down. Who's going for her?"
        choices:
          - text: The Aunt, who is waiting in the Green Hole
            id: whale
            if: whale_saved
            goto: by_whale
          - text: Her mother's people. Throw her the skin
            id: skin
            if: seals_sworn and has(small_skin)
            goto: by_skin
          - text: You are, on Mr Fenn's lead line
            id: line
            if: has(lead_line)
            goto: by_line
          - text: He is
            id: father
            goto: by_father

      by_whale:
        text: |
          You lean on the bar. It is ten to six on a Tuesday; and then it is nine minutes to.

          The first of the water goes by you like a wall going for a walk, and finds the Green Hole,
          and something comes back up the flood against the whole weight of the sea, with its
          wrinkled eye wide open. She goes into the wave like a needle. You count. You get to
          nineteen.

          Then the top of the sea bulges, and there is an island, and on the island, on hands and
          knees, quite dry on top, is a child in one boot, being sick.
        do:
          - set: {pim: one_boot}
        goto: flood

      by_skin:
        text: |
          You lean on the bar, and throw. It opens in the air like a hand.

          You see the red jersey turn over in the green, and a grey shape come in beside it and take
          hold of the sleeve, in the same place. You see the white skin drift down. There is a short
          struggle, as of somebody being got into a nightdress. Then the jersey comes up empty, and
          next to it a small round head, which sneezes, and looks about, and is astonished at how
          easy everything is.
        do:
          - set: {pim: a_sneeze}
        goto: flood

      by_line:
        text:
          - |
            You make one end fast to the capstan and the other to yourself, kick the bar, and run at
            the sea.
          - if: seals_sworn
            text: |
              Sleek bodies close in on either side, and shove you the way that you would have sworn
              was down.
          - if: hand_out
            text: Somewhere ahead of you a hand is already held out.
        roll:
          plus: best(courage) + (2 if seals_sworn else 0) + (2 if hand_out else 0)
          bands:
            1-5: line_short
            6+: line_holds

      line_holds:
        text: |
          It is like being run over by a cathedral. There is no up. There is something in your fist,
          and you do not know if it is weed or wool or your own hair, and you decide that whatever
          it is you are going to keep it.

          The line comes taut. You break out into the noise and the light, and the thing in your
          fist draws a breath that seems to go on for ever, and says, "A hundred and *fourteen*."
        do:
          - set: {pim: one_boot}
        goto: flood

      line_short:
        text: |
          You touch her. You will always know that: you had the wool under your nails. Then the line
          comes taut, one fathom short, and the sea goes on without you.
        choices:
          - text: Cast off the line
            id: cast_off
            if: has(your_own_entry)
            goto: line_cast
          - text: Shout for Emmet
            id: father
            goto: by_father
          - text: Hold on, and live
            id: hold
            goto: line_lost

      line_cast:
        text: |
          You have seen the register, and you are not in it. It is a ridiculous thing to rely on.
          You pull the knot, and go down after her, breathing nothing, out of pure faith in parish
          administration; and some time later the sea, having checked, puts you both out on the
          surface with an air of annoyance.
        do:
          - set: {pim: one_boot}
        goto: flood

      line_lost:
        text: |
          It is very quick, after being so slow. You see the red jersey going away, down and down,
          and a door opening at the bottom with a light in it, and somebody in a wet sack bending to
          take her hand.
        do:
          - set: {pim: a_door}
        goto: flood

      by_father:
        text: |
          "Yes," says Emmet. "I'd hoped you'd say that."

          The rope goes out like a whip, and he does not let go, because he cannot. It takes him off
          the rock and into the wave, dead straight, faster than any swimmer, to the very place that
          he has been unable to turn and look at. You see him open his hands. You see him get them
          under her arms, and put her up, as you put a child up on a cart.

          She comes out at the top like a cork. You wait for some time, but that is all that comes.
        do:
          - set: {pim: a_cork}
        goto: flood

      flood:
        text: |
          The capstan lifts off its rock and floats, as it was evidently built to, and you go home
          on it, at the head of the sea, with the herring all turning left.

          Old Marram goes under with a sigh of content. The kelp stands up straight. Gault's Pans
          dissolve like a lump of sugar, and Gault is seen on the roof of the counting house,
          working out what he can claim.
        do:
          - complete_quest: let_go
        branch:
          - if: bell_hung and dryshod_warned
            goto: dryshod_runs
          - if: bell_hung
            goto: dryshod_stays
          - goto: dryshod_unwarned

      dryshod_runs:
        text: |
          Then you hear her, nine miles off and as plain as a slap: Loud Margaret, going like a mad
          thing. And Dryshod runs. You see them strung out across the sands with their handcarts,
          the hens in front and the children counted, and last of all a stout woman with a door on
          her back. The water is at her heels all the way up the slip. It does not touch her. You
          could almost think that it was asking nicely.
        goto: landfall

      dryshod_stays:
        text: |
          Loud Margaret is ringing; Noakes has not failed. In Dryshod they come to their doors and
          listen, and wonder what it is for. Some of the young ones run. The others have been moved
          on so many times, by so many noises, and they go back in and put the bar across.

          You pass over the street at about the height of a lark. The lamps are still lit.
        do:
          - set: {sands_drowned: true}
        goto: landfall

      dryshod_unwarned:
        text: |
          You listen for the bell. Far away, in the tower, a thin man has seen the water and is
          hauling on the rope until his hands bleed, and two tons of bronze swing up, and over, and
          say nothing.

          In Dryshod it is supper time. It is the second time that this has been done in Marram Bay,
          and the first time they had the excuse of being hungry.
        do:
          - set: {sands_drowned: true}
        goto: landfall

      landfall:
        text:
          - It is dark by now, and the reef is somewhere ahead.
          - if: true_light
            text: |
              Then a light shows on Gannet Head. It does not rise and fall. It stands perfectly,
              painstakingly still, and you steer by it, and go through the gap with a yard to spare.
            else: |
              There is no light on Gannet Head. You find the reef in the way that the *Patience*
              did, and do the last quarter mile on a plank, with a rib or two that will always tell
              you when it is going to rain.
        branch:
          - if: wall_mended
            goto: wall_holds
          - goto: wall_fails

      wall_holds:
        text: |
          The sea arrives at Marram with seven weeks' momentum and meets Hob Garrity's wall. The
          spray goes over the belfry. The whole town rings like a pan. When it clears he is standing
          on top, streaming, with one hand flat on the coping, saying, "*There's* a good girl."

          One by one, all round the harbour, the boats stand up.
        goto: after

      wall_fails:
        text: |
          The sea arrives at Marram, finds the gap in the wall, and lets itself in. It goes up Fish
          Street as far as the pump, and takes the net loft, the Three Herrings and thirty houses,
          with whatever was in the cellars. The people stand on the hill in their blankets and watch
          it go. Nobody says that it is not fair.
        goto: after

      after:
        text: The ebb begins at four minutes past midnight. Somebody ought to write that down.
        branch:
          - if: sands_drowned
            goto: beans
          - if: pim == one_boot
            goto: high_water
          - if: pim == a_sneeze
            goto: same_one
          - if: pim == a_cork
            goto: seventh_lode
          - goto: ink

      high_water:
        title: High Water
        text:
          - |
            Emmet Lode never gets the use of his hands again, so Pim writes up the ledger, with
            remarks. She is a trying child for some years, and afraid of nothing, and will not be in
            a room with a stopped clock.
          - if: confessed
            text: |
              There is a stone on the quay with nine names on it. Every year on the fourth the town
              sits down to a dinner in their honour, cooked by Baltazar Finch, who tells them what
              he thinks of them between courses.
            else: |
              There is no stone for the nine. Marram is a quiet, prosperous place, where people do
              not look at each other much, and nobody cares for bread.
          - |
            In Old Marram, a clerk takes a small grey lump on a string, and bends over the register,
            and rubs; and blows away the crumbs; and sits back, perfectly happy.
        end: victory

      same_one:
        title: Seals, Two
        text: |
          Emmet Lode goes back to the Tide House and washes both bowls. He keeps the ledger with a
          pen tied to his wrist, and it is as level as ever. Sarn Thrupp has taken to sitting on a
          chair.

          On still evenings the two of them walk down to the cockle beds, not together exactly, and
          stand at the edge of the water. They are not always lucky. But if you were to look in the
          margins of the ledger, that year and for a good many years after, you would find it every
          week or so, in among the heights and times: *Seals 2 (same ones). The small one looked at
          me.*
        end: victory

      seventh_lode:
        title: The Seventh Lode
        text: |
          She is brought up by her grandmother and forty sheep, and at fourteen she moves back into
          the Tide House and takes down the ledger. She is the best tidewaiter that the coast has
          ever had. When the rope is found, washed up and neatly coiled, she has it put back in the
          cellar and the stair bricked up.

          At the very lowest springs she walks out as far as the Halfway Mark and reads the year's
          figures aloud, facing south. They say that in Old Marram there is a new man on the vestry,
          very sound on gutters, who asks for the window to be opened.
        end: victory

      ink:
        title: Ink
        text: |
          The sea is back, and everyone on the sands is safe, and it is generally agreed that you
          did all that could be done. Emmet Lode says so himself. He comes round specially.

          It is Wick who brings the message, one night in the autumn, dripping on your step. She has
          been put in the infants' pew, and has already rearranged the shells. She says to say that
          it was a hundred and twelve *exactly*, so it was nobody's fault. She says that it is a
          great relief to breathe out.
        end: victory

      beans:
        title: Beans
        text:
          - if: pim == a_door
            text: |
              You did not save the child, and you did not save the village. You brought back the
              sea, which is what you were asked to do.
            else: |
              The child was got out of the wave, and you are right to be glad of it. You take that
              out and look at it fairly often.
          - |
            The boats go out and the fog is gone. Old Marram has had to build on a new aisle, and
            there is said to be a woman there who will not be told where to sit.
          - |
            All that summer, after every tide, there are bean flowers along the strand line. Nobody
            in Marram mentions them. You find that you have got quite good at it yourself.
        end: victory

      tidewaiters:
        title: The Long Minute
        text: |
          It is not so heavy as you feared. It is only that it is all the time.

          Emmet sits down on the rock and looks at his hands. After a day or two he is able to walk
          along to the wave, and he takes a stool there, and you can hear him going on with the
          story about the crab. You splice the strands as they go. The beans ripen in Dryshod; the
          fog has Marram, a street at a time. People come out now and then to reason with you, and
          you listen, and ask whether they have been to see her.

          You will let go, of course. You only want a minute, to think what to do.
        end: neutral

      acres:
        title: Gault's Acres
        text: |
          Your tenth comes to a great deal. There are eleven villages on the sea bed now, and a
          turnpike, and a Gault Institute for studying the fog, which has been found to be largely a
          matter of attitude. Emmet Lode was given a pension, and is no trouble.

          The wave is much visited. There is a railing, and a tea room, and for a penny you can go
          up the steps and see the Little Maid of Marram, who is just as she always was. The guides
          say that if you watch for a full minute, her eyes seem to follow you.

          You have never cared to go up.
        end: neutral
