journal:
  head:
    title: Gannet Head
    paragraphs:
      arrive:
        text: |
          The headland stands out over nothing, with its foot in the dry. Ten thousand gannets still
          go out every morning, and come back every evening with an air of wanting to speak to
          someone in charge. Beside the path a donkey is tethered, with a patch of singed hair on
          its neck, and behind the donkey someone is trying to be the same shape as a gorse bush.
        choices:
          - text: Speak to the gorse bush
            if: 2 not in truth
            goto: col
          - text: Look for Col
            if: 2 in truth
            goto: col_after
          - text: Go down the cliff for eggs
            goto: eggs
          - text: Leave
            end: back

      col:
        text: |
          Col Dunnage is fifteen, and has been living up here on eggs. "It's how you do it," he
          says, before you have asked anything. "You hang the lantern on the donkey and walk her
          along, and it goes up and down, and from the sea it looks like a boat riding at anchor. So
          they think there's water here." He wipes his nose. "They picked me because she goes best
          for me. I was *pleased*.

          "I heard them hail it. They said, *Ahoy the boat, is this Marram?* Ever so friendly."
        choices:
          - text: Tell him that grown people put that lantern in his hand
            id: spare
            goto: col_spared
          - text: Tell him that nine men are dead, and he must carry it
            id: blame
            goto: col_blamed

      col_spared:
        text: |
          He argues, of course. He has had forty days to get the case against himself in order and
          does not like to see it wasted. But you keep asking who tied the knot, and who filled the
          lamp, and who stood at the bottom of the path with a watch; and in the end he puts his
          face in the donkey.

          "I could show a true one," he says, muffled. "If it was ever wanted. I'd keep it lit all
          night."
        do:
          - set: {true_light: true}
          - gain: {each_member.experience: 1}
          - mark: {truth: 2}
        end: back

      col_blamed:
        text: |
          He nods. He looks almost rested; it is what he has been telling himself, and it is a
          relief to have it confirmed by someone taller. He unhooks the lantern from its hiding
          place and gives it to you, and the two shillings that he was paid. Then he unties the
          donkey, and they go off down the far side of the Head, toward the sands.
        do:
          - gain_item: storm_lantern
          - receive: {wealth: 2}
          - mark: {truth: 2}
        end: back

      col_after:
        text:
          - if: true_light
            text: |
              Col has built a cairn at the very tip of the Head and is polishing a lantern on top of
              it. He has worked out that it should stand quite still. He shows you several times how
              still it stands.
            else: |
              There is a ring of stones, a heap of eggshells, and a place where the grass is short
              in a circle the length of a tether. It is already growing back.
        end: back

      eggs:
        text: |
          A gannet is a yard long and has a face like a pair of shears. The nests begin forty feet
          down.
        choices:
          - text: Rope everyone together and go gently
            if: every_member(caution >= 1)
            goto: eggs_roped
          - text: Just go
            goto: eggs_dash

      eggs_roped:
        text: |
          Nobody hurries and nobody is funny. You take one egg from each nest, as is manners, and
          come up over the edge with your shirt full and all your fingers.
        do:
          - receive: {food: 2}
        end: back

      eggs_dash:
        text: It goes well until you are noticed.
        encounter:
          card: gannet_mob
          won: eggs_won
          lost: eggs_lost

      eggs_won:
        text: |
          You regain the top with a hatful of eggs and a new parting. On a ledge on the way up you
          pass the ship's own speaking trumpet, flung there on the night and since lived in.
        branch:
          - if: 2 not in salvage
            goto: trumpet
          - goto: eggs_supper

      trumpet:
        text: |
          You shake out the straw. Round the rim is engraved PATIENCE, which is either the name of
          the ship or advice.
        do:
          - mark: {salvage: 2}
          - gain_item: speaking_trumpet
        goto: eggs_supper

      eggs_supper:
        text: |
          The eggs taste powerfully of fish. It is the first fish that you have had since you came
          home, and you are surprised to find your eyes stinging.
        do:
          - receive: {food: 1}
        end: back

      eggs_lost:
        text: |
          You arrive back at the top with one egg, which is in your hair. The gannets settle again,
          rank upon rank, and pass the story along.
        end: back

      dream:
        text: |
          You are a gannet, and you fold yourself up and fall, a hundred feet, perfectly, the way
          you were made to; and the sea is there. That is all. It is just there, where you left it.
          You wake with your arms tight against your sides.
        do:
          - lose: {each_member.terror: 1}
        end: back

      nightmare:
        text: |
          There is a light ahead, rising and falling, and you are so glad. You call the others up on
          deck to look. You have brought these people such a wonderful present, and you cannot wait
          to see their faces.
        do:
          - lose: {each_member.energy: 1}
        end: back
