journal:
  seals:
    title: The Seal Court
    paragraphs:
      arrive:
        text: |
          The seals have withdrawn to a reef with a little water round it, and are keeping up
          appearances. Three hundred of them lie about in order of precedence. At the top, on a bed
          of wrack, is the Dowager, who is the colour of an old pewter dish and has been shot at by
          four reigns.

          A young grey cow lies apart from the rest, with her back to the court, looking south.
        choices:
          - text: Ask for an audience
            id: audience
            if: not seals_sworn
            goto: audience
          - text: Go and sit by the grey cow
            goto: mother
          - text: Leave
            end: back

      audience:
        text: |
          "We do not as a rule receive coats," says the Dowager, "or those who wear them. You have
          come about the pup. She is one of ours, on the side that counts, and we could have her out
          of that wave in the time it takes to sneeze. But she cannot come as she is. She would
          simply go on drowning, at greater speed."
        choices:
          - text: Unwrap the small skin
            id: skin
            if: has(small_skin)
            goto: skin
          - text: Ask her to help in some other way
            id: plead
            goto: plead
          - text: Withdraw backwards
            end: back

      skin:
        text: |
          A sound goes through the court like wind through a wet sheet. The Dowager smells it all
          over, slowly.
        branch:
          - if: skin_stolen
            goto: skin_taken
          - goto: skin_given

      skin_taken:
        text: |
          "This was taken by night," she says. "Twice. It has never once been *given* to anybody,
          and it stinks of it. Why should we suppose that you are any different from the last person
          who thought she knew best?"
        encounter:
          card: the_dowager
          won: sworn
          lost: dismissed

      skin_given:
        text: |
          "Aired every week," she says. "Never in the sun. Somebody has loved this very much, in
          that grasping way you have." She sneezes. "And then got off it. Well. We had not thought
          that the old woman had it in her."
        goto: sworn

      plead:
        text: |
          "You wish us to swim into the fall of the whole sea, for a child with *legs*." The Dowager
          closes her nostrils. "You may have as long as we can hold our breath."
        encounter:
          card: the_dowager
          won: escort
          lost: dismissed

      escort:
        text: |
          "We cannot carry her," says the Dowager at last. "But if one of you is fool enough to go
          in on a line, we will go alongside and show you which way is up. It is the thing that you
          people always get wrong. And should you come by her skin, throw it in after her, and we
          shall know what to do."
        do:
          - set: {seals_sworn: true}
          - gain: {each_member.experience: 1}
        end: back

      sworn:
        text: |
          "When the wave falls, throw it to her. We shall do the rest. But understand us: she will
          not come back to be anybody's little girl. She may visit. They generally do, for a year or
          two, and look in at the harbour, and are not sure why."
        do:
          - set: {seals_sworn: true}
          - gain: {each_member.experience: 2}
        end: back

      dismissed:
        text: |
          The Dowager goes to sleep, pointedly. A chamberlain sees you off the reef, and mentions,
          not unkindly, that she never remembers faces and you might try tomorrow.
        end: back

      mother:
        text: |
          She does not turn her head. After a long time she speaks, in a voice that is rusty with
          not being a woman.

          "I only meant to go for the afternoon. It's so hard to keep hold of, in the water, why you
          would go back. I used to come and look at her on the beds. She counted me." The whiskers
          tremble. "I was there that night. I was ten feet away. I had her sleeve in my teeth when
          he pulled the rope, and I have never known whether I would have got her up in time. Don't
          tell him that. Or do. I never knew what to tell him."
        do:
          - set: {met_mother: true}
        end: back

      dream:
        text: |
          You undo a button that you had never noticed, under the chin, and step out of the whole
          business: the name, the feet, the opinions. The water is like being agreed with. You leave
          it all folded on a rock, and you really do mean to come back for it.
        do:
          - gain: {each_member.health: 1}
        end: back

      nightmare:
        text: |
          You come back to the rock, and it has gone. Someone is standing there with his hands
          behind him, smiling, and he says that he has always loved you, and that you will soon get
          used to the stairs.
        do:
          - lose: {each_member.energy: 1}
        end: back
