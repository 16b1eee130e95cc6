journal:
  capstan:
    title: The Capstan
    paragraphs:
      arrive:
        text: |
          It stands on a bare rock at the bottom of the sea, and it was old when the Marks were
          quarried. The rope comes down to it out of the foot of the wave, humming, takes three
          turns round the drum, and ends in Emmet Lode.

          The pawl has the most of the strain. He has the rest. He is leaning back with his heels in
          two holes that he has worn in the stone, and you would not know where the rope left off
          and his hands began.
        choices:
          - text: Speak to him
            id: speak
            if: not emmet_ready
            goto: emmet
          - text: Set the bar to the pawl
            id: let_go
            if: emmet_ready and has(capstan_bar)
            goto: ready
          - text: Ask him what is needed
            if: emmet_ready and not has(capstan_bar)
            goto: needed
          - text: Offer to take a turn on the rope, for good
            id: take_rope
            goto: offer
          - text: Open Gault's presentation box
            id: shackle
            if: has(gaults_shackle)
            goto: shackle
          - text: Leave
            end: back

      emmet:
        branch:
          - if: seen_pim
            goto: emmet_listens
          - goto: emmet_deaf

      emmet_deaf:
        text: |
          "Mind the rope," says Emmet Lode. His voice is quite ordinary. "If it's about the sea, I'm
          afraid it's not convenient."

          You begin on the fog, the boats, the town. He nods at each. "Have you been to see her?" he
          says. "She's just along there, to the east. I can't turn my head, you see. I don't discuss
          it with anyone who hasn't been to see her."
        end: back

      emmet_listens:
        text: |
          "How does she look?" he says. "Is she warm enough? She would go out in that jersey."

          You tell him about the boot, and the bubble. You come to the eyes, and stop.

          "She doesn't know anything about it," says Emmet. "It's all one moment, to her. That's
          what makes it all right." The rope hums. "That is right, isn't it?"
        choices:
          - text: Tell him the truth
            id: truth
            goto: emmet_argued
          - text: Show him her rake, and tell him who is waiting to catch her
            id: plan
            if: has(small_rake) and (whale_saved or seals_sworn)
            goto: emmet_plan
          - text: Tell him who had hold of her sleeve
            id: sleeve
            if: met_mother and confessed
            goto: emmet_sleeve
          - text: Say that it is right, and go
            goto: emmet_spared

      emmet_argued:
        text: |
          You tell him that her eyes move. He says that you are mistaken. He says it again. Then he
          begins, in a level voice, to give you his reasons, and he has had seven weeks with nothing
          to do but get them into order.
        encounter:
          card: emmet_lode
          won: emmet_yields
          lost: emmet_holds

      emmet_plan:
        text: |
          You hold it where he can see it. He reads the handle, P. LODE HER RAKE, and you watch him
          remember telling her not to use the good poker.

          You do not ask him to give her up. You go through it like a tide table: who will be where,
          and at what moment, and how many seconds there will be. He finds a mistake in your
          figures, and corrects it. He goes through them again. It is the first thing that anyone
          has brought him that is not sympathy.
        goto: emmet_yields

      emmet_sleeve:
        text: |
          You tell him that the town has said her name out loud, on the fish steps. Then you tell
          him about the grey seal.

          "She came *back*?" says Emmet. "She was there?" He is silent for so long that you think
          that he has gone into the rope altogether. "I thought there was only me," he says. "That's
          why I. I thought that there was nobody else going to do anything."
        goto: emmet_yields

      emmet_spared:
        text: |
          "Thank you," he says. "I thought it must be." As you go down off the rock you hear him
          begin to tell her a story, in a carrying voice, about a crab who kept a shop. He has
          evidently got a long way into it.
        end: back

      emmet_holds:
        text: |
          "No," says Emmet Lode, gently, as he might to someone who had the wrong day for the
          springs. He takes a fresh grip, and you hear what that sounds like. But he does not tell
          you not to come again.
        end: back

      emmet_yields:
        text: |
          "I only wanted a minute," he says. "To think what to do. And then I couldn't think, and it
          was such a long minute, and it seemed a pity to waste it."

          He breathes for a while.

          "I can't open my hands. You'll have to knock out the pawl. Tell me when you're ready, and
          don't tell me until you are."
        do:
          - set: {emmet_ready: true}
          - gain: {each_member.experience: 2}
        goto: arrive

      needed:
        text: |
          "There's a bar for it. I threw it as far as I could, the first night, in case I weakened."
          He almost smiles. "North and east, among the anchors. I had a good arm."
        end: back

      ready:
        text:
          - |
            You fit the bronze end under the pawl. There will be no coming back from this, for
            errands or for anything else.
          - if: bell_hung
            text: Far behind you, Loud Margaret is ringing the half hour.
            else: It is very quiet toward the land. No bell will warn anyone.
          - if: dryshod_warned
            text: Dryshod has its boots by the door.
            else: You can see the supper smoke going up from Dryshod.
        choices:
          - text: Lean on the bar
            id: lean
            goto: ending.bailiff
          - text: Not yet
            end: back

      offer:
        text: |
          "You don't know what you're saying," says Emmet. "It isn't a thing that you can put down."
          But his eyes have gone to your hands, and you see him, against his will, begin to think
          about sitting in a chair.
        choices:
          - text: Take hold
            id: take_hold
            goto: ending.tidewaiters
          - text: Put your hands back in your pockets
            end: back

      shackle:
        text: |
          It fits as though it had been made for the purpose, which it was. There is even a little
          spanner. Emmet cannot turn his head to see what you are doing, and asks whether it is
          something that will help.
        choices:
          - text: Tighten the pin
            id: tighten
            goto: ending.acres
          - text: Throw it into the wave
            goto: shackle_thrown

      shackle_thrown:
        text: |
          It goes in about a yard and stays there, box and all, with the ribbon standing out. In due
          course it will be delivered to Gault's Pans, at some speed.
        do:
          - lose_secret: gaults_shackle
          - lose: {each_member.terror: 2}
        end: back

      dream:
        text: |
          She is two, and you are holding her up by the back of the frock to paddle. She wants to go
          further in. She is leaning her whole weight on the cloth, roaring with joy, and your arm
          is so tired, and it is the happiest that you will ever be.
        do:
          - lose: {each_member.terror: 1}
        end: back

      nightmare:
        text: |
          You have only to keep holding on, and you are doing it well. It is just that the rope has
          been feeling rather light, for some time now, and you cannot turn your head.
        do:
          - lose: {each_member.energy: 1}
        end: back
