journal:
  pool_deep:
    title: The Green Hole
    paragraphs:
      arrive:
        text: |
          The Aunt is going round and round the deep pool with one flipper in the air. When she sees
          you she comes over and lays her chin on the edge, causing a small landslide.
        choices:
          - text: Tell the boy that he can stop now
            id: boy
            if: 2 not in crew
            goto: wick
          - text: Tell her about the child in the wave
            goto: ask
          - text: Go for a swim
            goto: swim
          - text: Leave
            end: back

      wick:
        text: |
          Wick is standing on the bank with the bucket, not knowing where to put it. "She won't want
          me now," he says. The Aunt rises, takes careful aim, and knocks him flat with about four
          hundred buckets at once.

          He gets up shining. He gives you the bucket to keep, and runs off toward Old Marram, to
          see if they have saved him any tea.
        do:
          - mark: {crew: 2}
          - gain_item: wicks_bucket
        end: back

      ask:
        text: |
          You feel a fool, explaining it to a whale. You do the wave with one arm and the little
          girl with two fingers. She watches closely. Then she sinks, and comes up beneath a
          floating crab shell so gently that it stays dry on the top of her head, and holds it
          there, and looks at you.
        end: back

      swim:
        text: |
          It is the first time in weeks that you have been wet all over. Something the size of a
          barn floor comes up under your feet, lifts you into the sunshine, and lets you down again.
          She will keep this up for as long as you will.
        do:
          - gain: {each_member.health: 1}
          - lose: {each_member.terror: 1}
        end: back
