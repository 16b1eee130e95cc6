journal:
  wave:
    title: The Standing Wave
    paragraphs:
      arrive:
        text: |
          It is four hundred feet high and goes from one end of the world to the other. The crest
          has begun to curl. It makes no sound but a kind of creak, and you can walk right up and
          put your hand on it, and it is like the flank of a horse. Herring hang inside it in their
          thousands, all about to turn left.

          Low down, about the height of a bedroom window, there is something in a red jersey.
        choices:
          - text: Climb up to her
            id: climb
            goto: pim
          - text: Try to reach in
            if: seen_pim
            goto: reach
          - text: Walk along the foot of the wave
            goto: foot
          - text: Leave
            end: back

      pim:
        branch:
          - if: seen_pim
            goto: pim_again
          - goto: pim_first

      pim_first:
        text: |
          She is an arm's length and a half inside. Her plaits are standing out, and one boot is
          coming off. Her cheeks are full. There is a tear in her sleeve, and one silver bubble has
          got out at the corner of her mouth and has been there for seven weeks.

          You had been told that it was all one instant to her, and you have been leaning on that.
          Then her eyes move. It takes about a minute. They come round to you, and they are not
          frightened, particularly. They are the eyes of a child who has been left at a relation's,
          and is being good, and would like to go home now.
        do:
          - set: {seen_pim: true}
          - gain: {each_member.terror: 1}
          - gain: {each_member.experience: 2}
        end: back

      pim_again:
        text: |
          You have brought a shell, and you hold it up against the water where she can see it. In
          the course of the next quarter of an hour she looks it over. One eyebrow begins, very
          slightly, to rise. You think that it would come about fourth.
        do:
          - lose: {each_member.terror: 1}
        end: back

      reach:
        text: |
          Your arm goes in to the shoulder, and stops being now. It is ten to six on a Tuesday in
          there.
        roll:
          plus: best(courage)
          bands:
            1-4: reach_short
            5+: reach_touch

      reach_short:
        text: |
          It takes all your weight to get it back, and for the rest of the day that hand does
          everything a little after you have asked. She cannot be got out while the rope holds. It
          will have to be done in the moment when it is let go.
        do:
          - lose: {each_member.health: 1}
        end: back

      reach_touch:
        text: |
          You go in to the ear, and the tip of your longest finger touches wool. You cannot grip.
          But you stay there as long as you can bear, and when you come away you see that, with
          enormous labour, she has started to put out her hand. It will be that much nearer, when
          the time comes.
        do:
          - set: {hand_out: true}
        end: back

      foot:
        text: |
          You walk for a mile beside all that is coming to Marram. A drowned oak. A shark, with an
          expression of mild enquiry. A rowing boat, upside down, that you remember being lost when
          you were small. At the very bottom the water has begun to weep, in threads, and the
          threads are running toward the land, and there are more of them on your way back.
        end: back

      dream:
        text: |
          "I can do a hundred and twelve," says Pim, "in the rain butt. I've been counting, and I'm
          only on ninety. So you needn't rush and get it wrong." She thinks. "Tell Da it's not that
          I'm not grateful."
        do:
          - receive: {magic: 1}
        end: back

      nightmare:
        text: A hundred and ten, she says. A hundred and eleven.
        do:
          - gain: {each_member.terror: 1}
        end: back
