journal:
  pool_dry:
    title: The Bones
    paragraphs:
      arrive:
        text: |
          The gulls have been quick. The ribs stand up in two rows, like the beginning of a church
          that Marram could not afford. The ladder is still leaning against them, and at the bottom
          of it, where you put it down, is the bucket.
        choices:
          - text: Take what can be used
            if: 6 not in salvage
            goto: salvage
          - text: Stand there a while
            goto: stand
          - text: Leave
            end: back

      salvage:
        text: |
          There is oil enough to light a Mark, and a splinter of jaw that takes an edge like glass.
          It would be a waste not to. You notice that you have begun to reason like a native.
        do:
          - mark: {salvage: 6}
          - gain_item: whalebone_knife
          - receive: {magic: 3}
        end: back

      stand:
        text: |
          You had a good reason, and you go over it, and it is still a good reason. That must be how
          it was in the net loft. You had been imagining that it would feel different from the
          inside.
        end: back
