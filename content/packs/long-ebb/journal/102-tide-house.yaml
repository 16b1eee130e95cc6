journal:
  tide_house:
    title: The Tide House
    paragraphs:
      arrive:
        text: |
          For six generations a Lode has lived here and written down the tide: when it came, how
          high, and in what temper. It was always understood to be a kind of clerking. Only now does
          it strike you that the sea was never once late until the Lodes left off.

          The door is on the latch. Two bowls stand on the table, a large and a small, with forty
          days' fur on the porridge.
        choices:
          - text: Read the tide ledger
            goto: ledger
          - text: Climb to the loft
            goto: loft
          - text: Go down to the cellar
            goto: cellar
          - text: Leave
            end: back

      ledger:
        text: |
          Emmet Lode's hand is as level as a shelf. *Low water 4.10. Fog. Meeting at the net loft,
          did not attend. P. gone for cockles, told her to come in at the bell.* Then: *5.30, flood
          making. No bell.* Then: *5.50. No bell.*

          The last entry runs off the edge of the page and on to the desk. *High water,* it says,
          *will be when I say.*
        branch:
          - if: 4 in truth
            goto: ledger_known
          - goto: ledger_new

      ledger_new:
        text: |
          You had been told that Pim Lode was staying with cousins. You had been told it by several
          people, now that you think of it, and it was different cousins every time.
        do:
          - mark: {truth: 4}
        end: back

      ledger_known:
        text: |
          You turn back a few pages, to be out of that night. In the margins someone much shorter
          has been keeping a ledger of her own: *Crabs 4. Seals 1 (it looked at me). Teeth lost 1.
          Seals 1 (same one).*
        end: back

      loft:
        text: |
          A box bed, a row of shells in order of merit, and a window that faces the sea. The sill
          has been worn pale by two elbows. Nailed over the bed, where other children have a saint,
          is a stone with a hole through it.
        choices:
          - text: Take the stone, meaning to give it back
            if: 1 not in salvage
            goto: hagstone
          - text: Look out of the window
            goto: window

      hagstone:
        text: |
          Through the hole, the room looks just the same, except that everything in it is waiting.
          You lower the stone and put it carefully in your pocket.
        do:
          - mark: {salvage: 1}
          - gain_item: hagstone
          - receive: {magic: 1}
        end: back

      window:
        text: |
          From here you can see clear over the fog. The sands go out for miles, ribbed like the roof
          of a dog's mouth. There is a wreck, and a finger of stone, and smoke where no smoke should
          be. And along the very edge of the world lies a thin green line, which you take for a
          range of hills until you notice the light coming through it.
        end: back

      cellar:
        text: |
          The cellar is one round room with an iron ring in the floor. Something was coiled here,
          for so many centuries that it has left a spiral groove in the rock. The groove is as wide
          as your thigh and still damp.
        roll:
          plus: best(spirituality)
          bands:
            1-3: cellar_cold
            4+: cellar_hum

      cellar_cold:
        text: |
          You put your hand in the groove, and for a moment you are holding the whole weight of the
          sea, like a man who has offered to help with a wardrobe. Then you are sitting against the
          far wall with your ears singing.
        do:
          - gain: {each_member.terror: 1}
          - receive: {magic: 1}
        end: back

      cellar_hum:
        text: |
          You put your hand in the groove and understand it, the way your feet understand a stair.
          There was a rope. The other end is made fast to the tide. The Lodes were given it in case
          of the very worst, and for six generations their whole art and glory was that they did not
          pull it.
        do:
          - receive: {magic: 1}
        end: back

      dream:
        text: |
          A small girl is showing you her shells. "This one's best," she says, "and this one's
          second best, and this one I only keep because it would mind." She is speaking without
          letting out any air. "Will it be much longer?" she says. "Only I've been being good for
          ages."
        do:
          - receive: {magic: 1}
        end: back

      nightmare:
        text: |
          You are listening for a bell. You are sure that it will ring, because they always ring it,
          they are grown-ups; so the cold thing round your ankles cannot be the tide. You go on
          raking. It cannot be the tide that is round your knees.
        do:
          - lose: {each_member.energy: 1}
        end: back
