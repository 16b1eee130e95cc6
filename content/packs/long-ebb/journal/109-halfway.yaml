journal:
  halfway:
    title: The Halfway Mark
    paragraphs:
      arrive:
        text: |
          Sailors knew it as a black knuckle that showed at low springs. Now it stands bare to the
          root, sixty feet high, bearded with dead mussels, and you can see that it has a face, and
          that the face was never meant to be looked at from below. There is an iron basket for a
          fire at about the level of the navel.
        choices:
          - text: Study the carving round its foot
            goto: carving
          - text: Speak to the pedlar camped in its lee
            goto: pedlar
          - text: Look at the long groove in the sand
            goto: groove
          - text: Leave
            end: back

      carving:
        text:
          - if: has(almanac)
            text: |
              Page forty of the almanac gives the words for lighting it, with a note in some bygone
              Lode's hand: *Speak up, it is old.*
            else: |
              There are words for lighting it, but the mussels have had every other one. The
              tidewaiters kept a copy in their almanac, and the Reeve has that.
          - |
            Below the words runs a band of pictures. A man pulls on a rope. The sea stands up. The
            man goes on pulling, and little houses appear round his feet, and fields, and a
            windmill. In the last picture there is only a wavy line, all the way round the stone and
            back to the man.
        end: back

      pedlar:
        text: |
          Nan Tuppence has walked out here with a tray, on the principle that wherever there is
          nothing, people will be wanting something. "Pattens for the mud," she says. "Candle ends,
          blessed. Or I'll tell your fortune, but I'll be honest with you, it's been the same one
          for everybody lately."
        choices:
          - text: Buy the pattens
            if: 3 not in chandlery
            cost:
              pay: {wealth: 2}
            goto: pattens
          - text: Buy candle ends
            cost:
              pay: {wealth: 1}
            goto: candles
          - text: Have your fortune told
            goto: fortune

      pattens:
        text: |
          They are two boards with straps on. "Walk as if you'd wet yourself," she advises, "and
          you'll go over anything."
        do:
          - mark: {chandlery: 3}
          - gain_item: mud_pattens
        end: back

      candles:
        text: |
          You ask who blessed them. "Who do you need?" says Nan. But when you close your hand on
          them they are warm, and the Mark, high above you, seems to have turned its head a little.
        do:
          - receive: {magic: 2}
        end: back

      fortune:
        text: |
          She takes your hand, glances at it, and gives it back. "Water," she says. "Large amount
          of." Then, as you are going: "And you'll be asked to choose between one and a great many,
          and it's a swindle, dear. It nearly always is. You can have both if you do your errands."
        end: back

      groove:
        text: |
          It comes from the direction of the Tide House and runs away south-east, dead straight, as
          wide as your thigh. Beside it go the prints of a man walking backwards. He did not stop
          here, or anywhere. Every so often there is a spot of brown on the sand, on either side,
          about as far apart as a pair of hands.
        end: back

      dream:
        text: |
          The Mark bends down in the night and asks, in a voice like a cellar, whether you have seen
          the fish. There used to be a wrasse that lived in its ear. It does not like to make a
          fuss, but they had been together eleven years.
        do:
          - receive: {magic: 1}
        end: back

      nightmare:
        text: |
          You are sixty feet tall and cannot move, and you are facing out to sea. So you will be the
          first to know.
        do:
          - lose: {each_member.energy: 1}
        end: back
