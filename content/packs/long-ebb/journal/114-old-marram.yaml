journal:
  old_marram:
    title: Old Marram
    paragraphs:
      arrive:
        text: |
          The first Marram went under in a single night, four hundred years ago, and its people have
          never seen why that should make any difference. The streets are swept. Anemones grow in
          the window boxes. The parishioners, who are drying out and do not care for it, go about
          under wet sacks, and the Deep Mark stands in the churchyard with a notice on it about ball
          games.
        choices:
          - text: Attend the vestry
            id: vestry
            goto: vestry
          - text: Visit the sailors in the north aisle
            goto: sailors
          - text: Look into the parish register
            if: not anyone_has(your_own_entry)
            goto: register
          - text: Leave
            end: back

      vestry:
        branch:
          - if: vestry_consents
            goto: vestry_done
          - if: count(crew) == 3
            goto: vestry_sits
          - goto: vestry_refuses

      vestry_refuses:
        text: |
          "Item six," says the churchwarden, Mistress Umbel, through a small eel. "Application by
          some living persons to light the Mark. The vestry notes that nine men were drowned in this
          parish on the fourth, and that only six have reported. We cannot close the minutes of that
          night until they are all in, and we cannot take new business until we have closed the
          minutes.

          "One is understood to be in salt. One is in the weed. One is with a whale. Item seven, the
          gutters."
        end: back

      vestry_sits:
        text: |
          Nine caps hang on nine pegs. Mistress Umbel counts them, has the count seconded, and
          closes the minutes of the fourth with a sigh that goes round the table in bubbles.

          "There remains the question whether we *wish* to assist New Marram," she says, "which we
          have always thought a flashy sort of place, and which has now taken to murder."
        choices:
          - text: Tell them that the town has confessed
            id: confessed
            if: confessed
            goto: vestry_moved
          - text: Have the bill of lading read into the minutes
            id: bill
            if: has(bill_of_lading)
            goto: vestry_bill
          - text: Make a gift to the gutter fund
            id: gift
            cost:
              pay_each: {wealth: 2}
            goto: vestry_gift
          - text: Speak to the motion
            id: debate
            goto: vestry_debate

      vestry_moved:
        text: |
          "Out of doors?" says Mistress Umbel. "With the *figures*?" There is a stir. An old man at
          the end, who has not spoken since the flood, says that in his day they had a wall that
          wanted mending, and everybody knew, and nobody said; and he has often thought that it
          would have been nice if somebody had said.
        goto: vestry_carried

      vestry_bill:
        text: |
          The clerk reads it out. When he comes to the part about who the grain was for, the nine
          sailors at the back of the room look at their hands. Then the bosun stands, and says that
          they were carrying it to save that town, and he does not like to leave a job half done.
        goto: vestry_carried

      vestry_gift:
        text: |
          It is pointed out that the vestry cannot be bought. It is pointed out that the gutters
          can. The two observations are minuted separately, and the Chair finds that feeling in the
          room has shifted.
        goto: vestry_carried

      vestry_debate:
        text: You are allowed five minutes, by a sandglass that has set solid.
        encounter:
          card: the_vestry
          won: vestry_carried
          lost: vestry_deferred

      vestry_deferred:
        text: |
          The matter is referred to a subcommittee, which last met in the reign of a king you have
          never heard of. The clerk whispers that you can always bring it up again under Any Other
          Business.
        end: back

      vestry_carried:
        text: |
          Carried, with one abstention, who has come apart. The verger is sent to take the notice
          off the Deep Mark and scrape out the fire basket. You may light it when you please.

          "And when you see the tidewaiter," says Mistress Umbel, gathering her papers, "you might
          tell him that it is not so bad. One would not choose it. But he seems to think that it is
          the worst thing that can happen to a child, and I have been to look at her, and it is
          not."
        do:
          - set: {vestry_consents: true}
          - gain: {each_member.experience: 2}
          - gain: {each_member.magic: 1}
        end: back

      vestry_done:
        text: |
          They have reached item forty, the gutters (resumed). You are given a cup of something that
          was tea, and allowed to sit at the back, where it is very peaceful.
        do:
          - lose: {each_member.terror: 1}
        end: back

      sailors:
        text:
          - |
            The men of the *Patience* have been given a pew, and have slung hammocks in it. They do
            not seem to bear malice so much as to be puzzled. "We'd have *given* it them," one keeps
            saying. "That's what I can't get round. We'd brought a little flag."
          - if: whale_dead
            text: |
              The boy Wick asks how the Aunt is getting on, and whether she has been good about the
              buckets. You say that she has been no trouble.
        do:
          - mark: {truth: 3}
        end: back

      register:
        text: |
          It lists everyone who has ever drowned off this coast, and, being well kept, everyone who
          is going to. The clerk says that you may look under your own name if you like. Most people
          find that they don't like.
        choices:
          - text: Look
            goto: register_read
          - text: Look under Lode instead
            goto: register_pim

      register_read:
        text: |
          It is not there. You go down the column twice. Whatever is going to get you, it is not the
          sea; and you walk out of the vestry with a strange, cold, impudent feeling, like someone
          who has been left out of a will.
        do:
          - gain_secret: your_own_entry
          - gain: {each_member.terror: 1}
        end: back

      register_pim:
        text: |
          *Lode, Pimpernel, aged nine.* It is in pencil.

          "We don't ink them until it's certain," says the clerk. He shows you a small grey lump on
          a string. "I have been keeping this by me. I have never had the chance to use it, and I
          should so like to."
        end: back

      dream:
        text: |
          You are shown round the house that you would have had here, if your people had been slower
          runners. It is rather nice. There is a conger in the bread oven, and the light comes
          wobbling down the stairs, and someone with your chin has kept your place at table for four
          hundred years.
        do:
          - lose: {each_member.terror: 1}
        end: back

      nightmare:
        text: |
          It is item nine thousand and six. You have been dead for such a long time, and you were
          promised rest, and somebody has just said that he would like to go back to a point that
          was raised earlier.
        do:
          - lose: {each_member.energy: 1}
        end: back
