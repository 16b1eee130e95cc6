journal:
  quay_unshuttered:
    title: Marram Unshuttered
    paragraphs:
      arrive:
        text: |
          Marram has been quarrelling ever since the Reeve spoke, and looks ten years younger. Doors
          stand open. Two brothers are having it out by the pump. Somebody has chalked nine strokes
          and one short one on the side of the Town Mark, and somebody else has been keeping the
          rain off them.
        choices:
          - text: See what the Reeve is organising
            goto: lists
          - text: Try the chandler's
            goto: quay.chandler
          - text: Look in at the Three Herrings
            goto: jory
          - text: Leave
            end: back

      lists:
        branch:
          - if: not wall_mended and not wall_sold
            goto: gang
          - goto: ration

      gang:
        text: |
          She has resigned, and nobody has taken any notice. "I have thirty people who want to be
          punished," she says, "and a hole in the sea wall. I believe that one can be made to fit
          the other." By noon they are filing east with barrows, in their worst clothes, almost
          cheerful.
        do:
          - set: {wall_mended: true}
          - replace_location: 126
          - gain: {each_member.experience: 1}
        end: back

      ration:
        text: |
          What is left of the ship's grain has been carried out of forty cellars and heaped in the
          net loft, where anyone may look at it. It is given out by weight, and you sign for it
          under a heading that says *Stolen*. "It tastes the same," says the Reeve. "I had thought
          it might not."
        do:
          - receive: {food: 1}
        end: back

      jory:
        text: |
          "I held the lantern for them while they carried the sacks up," says Jory Mabb, "and I saw
          the little girl's basket on the sand, and I put my foot in front of it so that nobody
          would have to stop."

          It is the first sentence he has finished in eleven years. The room waits with him until it
          is over, and then someone moves up to make room for you at the fire.
        do:
          - lose: {each_member.terror: 1}
        end: back
