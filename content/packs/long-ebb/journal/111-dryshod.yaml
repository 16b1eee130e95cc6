journal:
  dryshod:
    title: Dryshod
    paragraphs:
      arrive:
        text: |
          Two hundred people have come down from the hill farms, where they owned nothing, and built
          a village on the one piece of ground that no lord has a paper for. The houses are made of
          wreck and wattle. There is a street, with a name. Somebody has planted beans in eleven
          fathoms of air, and the terrible thing is that they have come up.
        choices:
          - text: Find whoever is in charge
            goto: dorcas
          - text: Call a meeting about the sea
            id: meeting
            if: not dryshod_warned
            goto: meeting
          - text: Ask after a boy with a donkey
            id: col
            if: 2 in truth and not true_light
            goto: col
          - text: Go to the wedding
            if: 2 not in gifts
            goto: wedding
          - text: Leave
            end: back

      dorcas:
        text: |
          "Nobody's in charge," says Dorcas Twine, "and if you wipe your feet you can come in and
          hear me not be." She hoed another man's turnips for thirty-one years. She shows you her
          door, and how it opens, and how it shuts, and how it is up to her which.

          "I know what you've come to say. We've all seen the limpets. But I've been told all my
          life that I was standing in somebody's way, and it was always true, and I always moved. I
          should like to be asked nicely, this once. Even by the sea."
        end: back

      meeting:
        text: |
          They bring their own stools. They have the polite, shut faces of people who have been
          turned off land before, and know how the speech begins.
        choices:
          - text: Make your case
            id: argue
            goto: meeting_argued
          - text: Offer them house-room in Marram, which owes the world something
            id: offer
            if: confessed
            goto: meeting_housed
          - text: Stake your good name on it
            id: swear
            cost:
              pay: {reputation: 3}
            goto: meeting_sworn
          - text: Think better of it
            end: back

      meeting_argued:
        text: |
          "Go on, then," says Dorcas. "Tell us it's for our own good."
        encounter:
          card: dryshod_moot
          won: agreed
          lost: refused

      meeting_housed:
        text: |
          You tell them what Marram did, and that it has said so out loud. There are fourteen empty
          beds there, and a hill common that nobody has had the heart to graze. It is not charity;
          the town badly needs somebody to be decent to.

          "Well," says Dorcas slowly, "if it'd be *helping*."
        goto: agreed

      meeting_sworn:
        text: |
          You say that if the sea is not back by harvest they may come and have your own roofs, and
          you give the addresses. One of the hill men has heard of you, and says that you once
          walked nine miles to return a hen. It is not true, but it carries the room.
        goto: agreed

      agreed:
        text:
          - |
            They will not leave before they must. But they will keep their boots by the door and the
            children's things in a bundle, and when they hear the bell of Saint Orrin's they will
            run, and not go back for the beans.
          - if: bell_hung
            text: |
              "We've heard her," says Dorcas. "Hard not to."
            else: |
              "Mind, I've not heard any bell," says Dorcas, "all the time we've been here. You'll
              want to see to that."
        do:
          - set: {dryshod_warned: true}
          - replace_location: 131
          - gain: {each_member.experience: 2}
        end: back

      refused:
        text: |
          Somebody asks who sent you. Somebody else asks how much you are getting. They pick up
          their stools and go home, each to a house of their own, and you hear the doors shut one
          after another, lovingly. You can try them again another day.
        end: back

      col:
        text: |
          He is carrying water for anyone who will let him, and sleeping outside. The donkey has
          been taken in by a family. When he sees you he stands up straight, like someone about to
          be weighed.
        choices:
          - text: Tell him that you were wrong
            id: apologise
            cost:
              pay: {reputation: 1}
            goto: col_mended
          - text: Nod, and pass on
            end: back

      col_mended:
        text: |
          You do it in the street, with people listening. It takes longer than the blaming did, and
          you are not so good at it. Col hears you to the end. "I did still do it," he says. You
          agree that he did. "But not *all* of it," he says, trying the weight; and next morning he
          borrows a lamp and starts back toward the Head.
        do:
          - set: {true_light: true}
        end: back

      wedding:
        text:
          - |
            It is the first wedding ever held on the bottom of the sea, and they are short of guests
            on the groom's side. The bride wears a net. The feast is nine kinds of seaweed and a
            ham.
          - if: party_size == 1
            text: You are put at the top table, as The Public.
            else: You are split up among the aunts, like a dish.
          - if: in_party(oda)
            text: Oda wins the wrestling, and has to be asked to put the priest down.
        do:
          - mark: {gifts: 2}
          - gain: {each_member.food: 1}
          - lose: {each_member.terror: 2}
        end: back

      dream:
        text: |
          The beans have grown up past the chimneys, and fish are going in and out among the
          flowers. Dorcas Twine is at her door with her hair standing straight up, shelling peas,
          which float away. "It's still *mine*," she says.
        do:
          - gain: {each_member.health: 1}
        end: back

      nightmare:
        text: |
          You go from house to house, and in each one you tuck the children in, very tight, so that
          they will not drift.
        do:
          - lose: {each_member.energy: 1}
        end: back
