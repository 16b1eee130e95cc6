journal:
  wreck:
    title: The Wreck of the Patience
    paragraphs:
      arrive:
        text: |
          She sits upright on the reef with her back broken, a big southern grain ship, picked as
          clean as a midwinter goose. A well-trodden path leads from her side toward Marram. There
          is smoke coming out of the galley chimney, and a notice on the ladder: WIPE YOUR FEET,
          MURDERERS.
        choices:
          - text: Wipe your feet and go up
            goto: cook
          - text: Search the captain's cabin
            if: not anyone_has(bill_of_lading)
            goto: cabin
          - text: Go down into the hold
            goto: hold
          - text: Leave
            end: back

      cook:
        branch:
          - if: 3 in truth
            goto: cook_again
          - goto: cook_first

      cook_first:
        text: |
          "Baltazar Finch, cook. I lived because I was in the copper, scouring it, and it floated.
          Sit. You are from the town? You were *away*. How nice. Eat this.

          "I will tell you what I saw. I saw a light where no light should be. I saw the rocks come
          in through the wall. And I saw your neighbours walk out with barrows, and step over the
          second mate, who was still talking. They had *brought barrows*, you understand. One does
          not happen to have a barrow." He watches you swallow. "More pepper? I cannot stop feeding
          people. It is a great handicap in a man who wants revenge."
        do:
          - mark: {truth: 3}
          - receive: {food: 1}
        end: back

      cook_again:
        text:
          - if: count(crew) == 3
            text: |
              "So they are all in bed at last," says Finch. He has laid nine places, as always, and
              now he goes round and takes them up, one by one, and gives you what was on them.
            else: |
              "The morning after, they got up," says Finch. "All nine, dead as mutton, and walked
              off looking for the sea. Six I hear have found a parish. But the bosun cannot pass a
              job of work, and the mate cannot admit that he is lost, and the boy, God help him, is
              fond of animals." He fills your bowl. "If you meet them, say I am keeping it hot."
        do:
          - receive: {food: 1}
        end: back

      cabin:
        text: |
          The wreckers took the curtains, the hinges and the glass out of the barometer. They left
          the papers, which is what comes of closing the school. Behind the desk, in an oilcloth
          packet, you find the bill of lading.
        visit:
          read: book.bill
          then: cabin_after

      cabin_after:
        text: |
          You put it away inside your shirt. It weighs about as much as a leaf, and you walk
          differently.
        end: back

      hold:
        text: |
          It is as big as a church and swept nearly bare. But grain gets into corners, and in the
          corners it has sprouted, so that the dark is lined with pale, thin, hopeful grass.
          Something has been grazing it.
        encounter:
          card: hold_rats
          won: hold_cleared
          lost: hold_fled

      hold_cleared:
        text: |
          Behind the nest is a sack that the barrows missed. You scoop up what the rats have not
          been sleeping in.
        do:
          - receive: {food: 2}
        choices:
          - text: Open the locker behind it
            if: 5 not in salvage
            goto: locker
          - text: Climb out
            end: back

      locker:
        text: |
          A cork jacket, brand new, with a name tape sewn in by somebody's mother. He had been
          keeping it for best.
        do:
          - mark: {salvage: 5}
          - gain_item: cork_jacket
        end: back

      hold_fled:
        text: |
          You come up the ladder a good deal faster than you went down. "Ah, you have met the
          passengers," says Finch.
        end: back

      dream:
        text: |
          Nine men are sitting round you, playing cards on your blanket. They are talking about
          Marram, where they have never been. One has heard that it is pretty. One thinks that there
          might be a bit of a dinner given for them, when the people see what they have brought, and
          has washed his shirt.
        do:
          - receive: {magic: 1}
        end: back

      nightmare:
        text: |
          You are lying on the rocks, explaining quite calmly that you think your back is broken. A
          wheel goes by, close to your face. Then another. They are all being so careful not to run
          over your fingers.
        do:
          - lose: {each_member.energy: 1}
        end: back
