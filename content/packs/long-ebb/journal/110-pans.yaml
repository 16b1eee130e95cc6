journal:
  pans:
    title: Gault's Pans
    paragraphs:
      arrive:
        text: |
          The sea left its salt behind, and Factor Gault was the first to see that this was not a
          tragedy. Twenty acres of it glitter inside neat walls of Marram's stone. Men are raking it
          into heaps. One of them, at the far end, has been raking for forty days without stopping
          to eat, sleep or breathe, and has been held up to the others as an example.
        choices:
          - text: Call at the counting house
            goto: gault
          - text: Speak to the man who does not breathe
            id: bosun
            if: 1 not in crew
            goto: bosun
          - text: Put in a shift
            cost:
              pay_each: {energy: 1}
            goto: shift
          - text: Leave
            end: back

      gault:
        text: |
          Lucan Gault is small, clean and sincerely interested in you. "I never ask where a thing
          comes from," he says, pouring tea. "It's a form of tact. Grain, stone, labour. People
          bring me their embarrassments and I turn them into figures.

          "Now, I understand that there's a man out there holding a rope. It does seem a lot to ask
          of one man. I've had a little something made up."
        choices:
          - text: Ask what he has had made
            if: not anyone_has(gaults_shackle)
            goto: shackle
          - text: Ask whose grain he has been buying
            goto: grain
          - text: Finish your tea and go
            end: back

      shackle:
        text: |
          It is a shackle, as big as a horse collar, in a presentation box. "One simply puts it
          through the rope and round the capstan, and tightens the pin, and the poor fellow can go
          home. Nothing would *change*, you see. That's all that I'm proposing. Four hundred square
          miles of nothing changing, at a shilling an acre, and a tenth to you."
        choices:
          - text: Take it, and his money on account
            id: take_shackle
            goto: shackle_taken
          - text: Ask what becomes of the child
            goto: shackle_refused

      shackle_taken:
        text: |
          "No obligation," says Gault, writing down your names. The box has a carrying handle. He
          has thought of everything that it is possible to think of without imagining anything.
        do:
          - gain_secret: gaults_shackle
          - receive: {wealth: 3}
        end: back

      shackle_refused:
        text: |
          "Why, nothing," says Gault, surprised. "Nothing becomes of her. Ever. How many parents can
          say as much?" He really does seem to want to know. You leave him holding the sugar tongs.
        end: back

      grain:
        text: |
          He turns the ledger round for you; he is proud of it. Sixty sacks of southern wheat, from
          various private persons. "And here's a curious thing. The barrows were hired from me at
          three that afternoon, and the ship didn't strike until six. I do admire foresight. They
          had a meeting, I believe. I lent the chairs."
        do:
          - mark: {truth: 5}
        end: back

      bosun:
        text: |
          He is grey, and crusted to the elbows, and very well preserved. "Can't stop," says Bosun
          Harkaway. "Came by here looking for the sea, and they were making such a dog's breakfast
          of it. Gentleman had me put my mark on a paper." The rake goes out and comes back. "I'd
          like a lie down, I don't deny. But I've never left a berth without a discharge."
        choices:
          - text: Buy out his articles
            id: buy
            cost:
              pay: {wealth: 4}
            goto: bosun_bought
          - text: Read the paper carefully
            id: read
            if: any_member(caution >= 2) or in_party(tobit)
            goto: bosun_clause
          - text: Take it up with the overseer
            id: fight
            goto: bosun_fight
          - text: Leave him to it for now
            end: back

      bosun_bought:
        text: |
          Gault makes out the discharge at once, with no hard feelings, and adds a line for wear and
          tear on the rake.
        goto: bosun_goes

      bosun_clause:
        text: |
          It is a beautiful contract, with not a crack in it anywhere, and it binds the undersigned
          for the term of his natural life.

          You take it in to Gault and put your finger on the place. He looks at it for a long time.
          "Oh, that's *good*," he says, with tears in his eyes, and asks whether you have ever
          thought of going into salt.
        do:
          - gain: {each_member.experience: 1}
        goto: bosun_goes

      bosun_fight:
        text: |
          The overseer is called Mr Lovely, and has heard all the remarks. He listens to your point
          of view while selecting a shovel.
        encounter:
          card: mr_lovely
          won: bosun_won
          lost: bosun_lost

      bosun_won:
        text: |
          You help Mr Lovely to sit up, and hold the pen for him, and he writes *DISCHARGD* across
          the articles. The other rakers have all stopped to watch, and do not seem in any hurry to
          begin again.
        do:
          - receive: {reputation: 1}
        goto: bosun_goes

      bosun_lost:
        text: |
          You are put out at the gate with salt in every place where you have been hit. "Kindly
          meant," calls the bosun, raking. "Keep your left up, next time."
        end: back

      bosun_goes:
        text: |
          Harkaway cleans the rake and hangs it on its proper nail. You tell him that there is a
          parish to the south, in Old Marram, that takes in drowned men. "Is it tidy?" he says. You
          say that it has been under water for four hundred years. His eyes kindle, and he sets off
          at a trot.
        do:
          - mark: {crew: 1}
          - gain: {each_member.experience: 1}
        end: back

      shift:
        text: |
          It gets into the cracks of your hands, and then it makes more cracks. At the hooter you
          are paid in full, less rake hire, less a charge for the salt that you are taking home in
          your clothes.
        do:
          - receive: {wealth: 2}
        end: back

      dream:
        text: |
          Gault is going through your dream with a tape, measuring it. "You're not using this part
          at all," he says, of the place where you keep your mother's voice. He makes you an offer.
          It is a very fair offer, and you wake up proud of yourself, and slightly poorer.
        do:
          - lose: {each_member.terror: 1}
        end: back

      nightmare:
        text: |
          Nothing will ever spoil again. The apples stay on the bough and the baby stays in the
          cradle, and everyone you love is just as they are, white and glittering, with their mouths
          a little open.
        do:
          - lose: {each_member.energy: 1}
        end: back
