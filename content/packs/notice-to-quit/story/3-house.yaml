journal:
  house:
    title: The House
    numbering: shuffled
    paragraphs:
      door:
        text: >-
          Winter's house has forty chimneys and no smoke. The front door has a knocker with a very
          long drip on its nose. Round at the side there is an iron hatch.
        choices:
          - text: Knock
            goto: butler
          - text: Unlock the hatch
            if: key
            goto: cellar

      butler:
        text:
          - >-
            The door is opened by a thin young man who has been drawing ferns on it. "The master is
            not at home to solicitors," says Jack Frost. "Besides, we can't be more than a day or
            two over. I don't suppose you even know the figure."
          - If you know how many days it is, that is the number of your next paragraph.
        choices:
          - text: Tell him the figure
            unlisted: true
            goto: figure
          - text: Put your foot in the door
            goto: jack

      figure:
        number: 45
        text: >-
          "Forty-five," you say. Jack Frost counts on his fingers, which tinkle. "But I've had no
          holiday," he says slowly. "I'm meant to be in *Patagonia*." He hands you the door and goes
          to pack.
        goto: hall

      jack:
        text: He looks at the foot. Then he goes, as is his custom, for your nose.
        encounter:
          card: jack
          won: jack_beaten
          lost: endings.frozen

      jack_beaten:
        text: >-
          He goes to pieces all over the mat. "I'll see if he's in," say the pieces sulkily, and do
          not move. You wipe your feet and step over them.
        goto: hall

      cellar:
        text: >-
          You come down the chute on to a hill of coal. Every lump that was ever left on a doorstep
          at New Year is here, each with a label saying who it was from. A poker lies on top, still
          in its wrapping.
        do:
          - set: {poker: true}
        goto: hall

      hall:
        text: >-
          Snow is falling in the hall, quite slowly, from the chandelier. A green door leads to the
          larder, and a stair to the gallery. From behind the third door comes the sound of someone
          keeping still.
        choices:
          - text: Look in the larder
            if: not eaten_the_cake
            goto: larder
          - text: Climb to the gallery
            if: not knows_he_is_lonely
            goto: gallery
          - text: Open the third door
            goto: study

      larder:
        text: >-
          There are two cups on a tray, with the dust of years in them, and a ginger cake that
          nobody has cut. Ginger, it turns out, keeps.
        do:
          - gain: {warmth: 2}
          - set: {eaten_the_cake: true}
        goto: hall

      gallery:
        text: >-
          He has painted the valley hundreds of times, always from the same window. In each picture
          the street is empty and the doors are shut. In one corner of the last, very small, he has
          tried to do a flower, from a description. You stand there longer than is good for you.
        do:
          - lose: {warmth: 1}
          - set: {knows_he_is_lonely: true}
        goto: hall

      study:
        text: >-
          Winter is an old man in a dressing gown, sitting on a packed trunk. When he sees the
          envelope, he puts both hands behind his back.
        choices:
          - text: Serve it on him by force
            goto: duel
          - text: Offer him the crocus
            if: crocus
            goto: flower
          - text: Put the notice away, and ask how he has been
            if: knows_he_is_lonely
            goto: listening
          - text: Ask whether he needs a clerk
            goto: endings.hired

      duel:
        text: >-
          He stands up, and goes on standing up. The ceiling is lost in cloud. Somewhere inside the
          blizzard there is a hand, and you go in after it.
        encounter:
          card: winter
          won: served
          lost: endings.frozen

      flower:
        text:
          - >-
            A hand comes out before he can stop it. "So that's what they look like," he says. "I
            only ever get the bulbs."
          - You could slip the notice between his fingers now, and it would be perfectly legal.
        choices:
          - text: Do it
            goto: served
          - text: Ask him first why he has stayed
            if: knows_he_is_lonely
            goto: invitation

      listening:
        text: >-
          It takes three hours, and goes back to the glaciers. Nobody has ever said that they were
          sorry to see him go. You say that you did like the first morning, when it was all new and
          the cart was late. He blows his nose, and holds out his hand for the envelope.
        do:
          - lose: {warmth: 2}
        goto: served

      invitation:
        text: >-
          "She used to come for the key herself," he says, to the crocus. You tell him who sent it,
          and where she is sitting, and that she mentioned tea. For a while there is no sound but a
          drip, somewhere in the roof.
        goto: endings.tea

      served:
        text: >-
          He reads it to the end, including Mr Pell's Latin. "Where do I sign?" he says. You take
          out the office ink. It is as hard as a bullet.
        choices:
          - text: Lend him your pencil
            if: pencil
            goto: endings.thaw
          - text: Warm the ink over the lantern
            if: lantern
            goto: endings.thaw
          - text: Sit on it
            goto: sitting

      sitting:
        text: >-
          It is what you were trained for. You sit on the ink, on the floor of the coldest room in
          the world, while Winter looks tactfully out of the window.
        do:
          - lose: {warmth: 2}
        roll:
          bands:
            1-2: endings.unsigned
            3-6: endings.thaw
