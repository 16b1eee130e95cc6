journal:
  acre:
    title: Widow's Acre
    paragraphs:
      arrive:
        text: |
          Forty sheep and one old woman live on the saltings, and have come to resemble each other.
          Sarn Thrupp is the tidewaiter's mother-in-law. She is sitting outside her hut on a sea
          chest, knitting something grey.

          "No," she says, as you come up. "But go on."
        choices:
          - text: Ask about her granddaughter
            goto: pim
          - text: Ask what is in the chest
            if: not chest_opened
            goto: chest
          - text: Offer to fetch in her strays
            goto: strays
          - text: Leave
            end: back

      pim:
        text: |
          "Cousins," says Sarn. "That's what they're saying? She has cousins." The needles go round
          a corner. "Not the sort you stay with."

          She tells it to the knitting. Pim went out to the beds at low water, as she did every day.
          In fog the sexton rings the rakers in. That night there was no bell, and Sarn stood here
          and shouted until she spat blood, and heard the flood coming over the sand. "And then I
          heard it go back. Like a cloth pulled off a table. With her on it."
        do:
          - mark: {truth: 4}
        end: back

      chest:
        text: |
          "Blankets."

          You wait.

          "It's a good chest. It's a good height."
        choices:
          - text: Say nothing, and hold her wool
            id: wool
            if: any_member(empathy >= 2)
            goto: wool
          - text: Give her the child's rake
            id: rake
            if: has(small_rake)
            goto: rake
          - text: Tell her what you saw in the wave
            id: tell
            if: seen_pim
            goto: told
          - text: Come back after dark with a crowbar
            id: burgle
            goto: burgle
          - text: Let it be
            end: back

      wool:
        text: |
          You hold the skein for an hour and a quarter. A sheep comes and looks at you, and goes
          away, and comes back with a friend. When the wool runs out she goes on moving the needles
          for a little while, and then she stands up, with a noise like a gate, and lifts the lid.
        goto: skin

      rake:
        text: |
          She turns it over. There is a place on the handle where it was cut down to size, and a
          place where it has been chewed. "I told her about that," Sarn says. "Splinters."

          She gets off the chest.
        goto: skin

      told:
        text: |
          "Eyes open?" says Sarn. You say that they were. "Cheeks out?" You say yes. "That's me
          taught her that," says Sarn, "in the rain butt," and her face goes all to pieces, and she
          gets off the chest.
        goto: skin

      skin:
        text: |
          It is a sealskin, white, about as long as your arm.

          "My grandad found his wife on a rock. It comes down the women's side, and it skipped me,
          thank God. My daughter had one. I let her keep it, I thought that was trust. She went when
          the baby was two." Sarn smooths the fur the right way. "This one came off in the cradle
          and I had it in here before it was cold. If she'd had it by her that night she'd have just
          swum home. So. You needn't go round the town looking for who did it."

          She will not let you go without a cheese.
        do:
          - set: {chest_opened: true}
          - gain_secret: small_skin
          - receive: {food: 2}
          - gain: {each_member.experience: 1}
        end: back

      burgle:
        text: |
          She sleeps like a dropped coat. The hasp comes away with hardly a sound, and under three
          blankets you find a little white sealskin, soft as breath.

          "It wants airing," says a voice from the bed. "Every week or so. Not in the sun." She does
          not turn over. "Shut the door after you."
        do:
          - set: {chest_opened: true}
          - set: {skin_stolen: true}
          - gain_secret: small_skin
          - forfeit: {reputation: 1}
          - gain: {each_member.terror: 1}
        end: back

      strays:
        text: |
          Three ewes have walked out to where the sea was, to see what all the fuss had been about.
          The fog is lying just beyond them with its chin on its paws.
        roll:
          plus: best(caution)
          bands:
            1-2: strays_lost
            3+: strays_home

      strays_lost:
        text: |
          You get two. The third steps into the fog up to her shoulders, and you haul her back, and
          she is a perfectly good sheep except that she is now eleven years younger at the front.
          Sarn looks at her for some time. "That'll be awkward at shearing," she says, and pays you
          anyway.
        do:
          - receive: {food: 1}
          - gain: {each_member.terror: 1}
        end: back

      strays_home:
        text: |
          You walk round behind them, thinking about something else, which is the whole secret of
          sheep. Sarn counts them in, in the old numbers. Then she cuts you a piece of mutton ham,
          moves the knife along, and cuts it again a bit bigger.
        do:
          - receive: {food: 2}
        end: back

      dream:
        text: |
          You are counting sheep through a gap in a wall, and one of them is a seal. It goes through
          with the rest, humping along, keeping its eyes front. You decide not to say anything. It
          has obviously gone to a lot of trouble.
        do:
          - gain: {each_member.health: 1}
        end: back

      nightmare:
        text: |
          You are folded small in the dark under three blankets, and someone who loves you is
          sitting on the lid.
        do:
          - lose: {each_member.energy: 1}
        end: back
