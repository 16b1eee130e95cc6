journal:
  quay:
    title: Marram Quay
    paragraphs:
      arrive:
        text: |
          The boats of Marram lie on their sides in the harbour like cattle before rain. Somebody
          has been round and tightened all the mooring lines. At the end of the quay stands the Town
          Mark, a menhir twice the height of a man, and beyond it, where the sea used to be, there
          is a great deal of afternoon.

          People nod to you. They are all looking very well.
        choices:
          - text: Call on the Reeve
            goto: reeve
          - text: Take a stool at the Three Herrings
            goto: tavern
          - text: Try the chandler's
            goto: chandler
          - text: Leave
            end: back

      reeve:
        branch:
          - if: anyone_has(almanac)
            goto: reeve_busy
          - if: count(truth) >= 3
            goto: reeve_faced
          - goto: reeve_brisk

      reeve_brisk:
        text: |
          Alys Hobday has been Reeve for nineteen years and has never been seen without a list. "The
          sea is away," she says, as if it had an aunt in the country. "We have lamp oil for the
          Mark until Lady Day. The fog has had two sheep and a privy. Was there anything else?"

          You ask where the bread came from.

          "Providence," says the Reeve, and rules a line under it. Behind her, on a shelf, is the
          tidewaiter's almanac, which holds the words for lighting the Marks out on the sands. She
          sees you see it, and moves her chair. You will need to know a good deal more before she
          moves it back.
        end: back

      reeve_faced:
        text: |
          You tell it to her in order, the way she likes things. She does not interrupt. At one
          point she corrects a figure.

          "We had buried fourteen," she says. "Six of them I could carry by myself. I counted what
          was left and I counted the mouths, and I did it again in case I was stupid, and then there
          was a light out at sea." She squares her papers. "You may have the almanac. I should have
          sent someone after Emmet Lode weeks ago, only they would have had to ask him why he went.
          What I want to know is whether you mean to say all this out of doors. There is a purse in
          it if you don't."
        choices:
          - text: Insist that she tell the town herself
            id: insist
            goto: reeve_argued
          - text: Lay the bill of lading on her desk
            id: show_bill
            if: has(bill_of_lading)
            goto: reeve_reads
          - text: Take the purse. These people have suffered enough
            id: take_purse
            goto: hushed

      reeve_argued:
        text: |
          "They know," she says. "Every one of them knows. What earthly good is it to tell people
          what they know?"
        encounter:
          card: reeve_hobday
          won: confession
          lost: reeve_unmoved

      reeve_unmoved:
        text: |
          She hears you out, and thanks you, and holds the door. "The offer stands," she says. "So
          does the other thing, if you can ever put it better." Through the window you see her sit
          down again and pick up her pen, and not write anything.
        end: back

      reeve_reads:
        text: |
          She reads it twice. You watch her get to the line that says *for the relief of the parish
          of Marram*, go on to the end, and come back to it, like someone returning to a house to
          see if it is still on fire.

          "We had only to go to bed," she says. "It would have been at the quay by breakfast."

          After a time she asks you to pass her her hat.
        goto: confession

      confession:
        text: |
          She does it from the fish steps, without notes. She gives the date, the state of the tide
          and the number of hands that went up, beginning with her own. She says *nine men and Pim
          Lode*. Nobody has said that name aloud for forty days, and it goes through the crowd like
          cold water through a boot.

          No one throws anything. A woman sits down on the cobbles. Then the baker goes indoors and
          starts taking down his shutters, and the Reeve puts the almanac into your hands. "The
          Halfway Mark," she says. "South and east. Page forty."
        do:
          - set: {confessed: true}
          - gain_secret: almanac
          - receive: {reputation: 2}
          - gain: {each_member.experience: 2}
          - replace_location: 121
        end: back

      hushed:
        text: |
          The purse is ready in a drawer, with a label on it. She has had it ready since the day you
          came home.

          "It's a kindness, really," she says, and wraps the almanac in a cloth so that it need not
          be seen crossing the square. "The Halfway Mark is south and east. Page forty." Outside, a
          man you have known all your life asks whether you have had a nice chat, and you hear
          yourself say that you have.
        do:
          - set: {hushed: true}
          - gain_secret: almanac
          - receive: {wealth: 4}
          - gain: {each_member.experience: 2}
        end: back

      reeve_busy:
        text: |
          The Reeve is not at home. She tells you so herself, through the door. A moment later a
          heel of bread is passed out of the window, in the spirit of an instalment.
        end: back

      tavern:
        text: |
          The Three Herrings is full and perfectly quiet. Old Jory Mabb, who has not finished a
          sentence since his wife died and left him nobody to do it for him, shifts along the bench.

          "Terrible thing, that ship just happening to," he says. "In the fog, and the bell not.
          Well, you'd have to ask Sexton. And young Col up on the Head at that hour with a. And as
          for who was out on the cockle beds, I never."

          "Jory," says the whole room.
        choices:
          - text: Stand him a drink
            if: 1 not in gifts
            cost:
              pay: {wealth: 1}
            goto: tavern_drink
          - text: Offer to wash pots for your supper
            cost:
              pay_each: {energy: 1}
            goto: tavern_pots
          - text: Leave
            end: back

      tavern_drink:
        text: |
          He follows you out to the yard and stands facing the wall, so that it will not count as
          talking to you.

          "If the water ever does come," he says, "it'll want three things. Wall whole. Bell
          ringing. And somebody to go and get that little." He works his jaw. "Her gran's got a
          chest she sits on. Never seen a woman sit on anything so." He presses a flask on you and
          goes in again, exhausted.
        do:
          - mark: {gifts: 1}
          - gain_item: flask_of_rum
        end: back

      tavern_pots:
        text: |
          Every bowl comes back wiped so clean that there is hardly anything to wash. They eat like
          people destroying evidence. The landlady pays you in dumplings, made of fine white
          southern flour such as never grew within a hundred miles of here.
        do:
          - receive: {food: 2}
        end: back

      chandler:
        text: |
          Mrs Oake has the finest stock of marine stores on the coast and has not sold so much as a
          cleat since the sea left. She has taken to dusting the anchors. "It's all *suitable* for
          land," she says, following you round. "People don't think."
        choices:
          - text: Buy a boathook
            if: 1 not in chandlery
            cost:
              pay: {wealth: 2}
            do:
              - mark: {chandlery: 1}
              - gain_item: boathook
            goto: chandler_sold
          - text: Buy an oilskin
            if: 2 not in chandlery
            cost:
              pay: {wealth: 2}
            do:
              - mark: {chandlery: 2}
              - gain_item: oilskin
            goto: chandler_sold
          - text: Buy ship's biscuit
            cost:
              pay: {wealth: 1}
            goto: chandler_biscuit
          - text: Leave
            end: back

      chandler_sold:
        text: |
          She writes out a receipt, blots it, and looks at it for a while. "Bring it back if it gets
          wet," she says. "I should like to see that."
        end: back

      chandler_biscuit:
        text: |
          It was baked for a voyage that her husband thought better of, in the old king's time. She
          recommends soaking it overnight, or using it to level a table.
        do:
          - receive: {food: 2}
        end: back

      dream:
        text: |
          You dream that the sea is in the next room, being kept waiting. You can hear it shift in
          its chair. It is not angry yet. It has come a long way, twice a day, for a great many
          years, and it would just like somebody to come out and tell it what is going on.
        do:
          - lose: {each_member.terror: 1}
        end: back

      nightmare:
        text: |
          You are at table with everyone you know, and the loaf is warm, and when the knife goes in
          it coughs up a little seawater. Nobody remarks on it. The plate comes round. You are so
          hungry, and it is so good.
        do:
          - lose: {each_member.energy: 1}
        end: back
