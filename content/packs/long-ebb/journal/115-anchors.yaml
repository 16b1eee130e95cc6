journal:
  anchors:
    title: The Anchor Field
    paragraphs:
      arrive:
        text: |
          Every anchor that was ever lost has worked its way here. There are thousands, from holed
          stones to ten-foot bowers, all dug in and all facing the same way, each still faithfully
          holding a ship that is not there. In the midst of them someone has set up a high desk.
        choices:
          - text: Approach the desk
            goto: desk
          - text: Look for something to shift a capstan pawl
            id: search
            if: not anyone_has(capstan_bar)
            goto: search
          - text: Pick over the wreckage
            if: 7 not in salvage
            goto: pick
          - text: Leave
            end: back

      desk:
        branch:
          - if: roaming(the_bailiff)
            goto: desk_empty
          - goto: desk_closed

      desk_empty:
        text: |
          The Bailiff is out on his rounds. His daybook lies open, written in squid. *To nine men,
          taken without the Sea's asking and laid to her account. To one child, ditto, delivery
          obstructed. To eighty tides, not suffered to come in.* The total is a drawing of Marram,
          with a line through it.

          Underneath, in small print: *A debt that is freely owned may be paid by instalments.*
        end: back

      desk_closed:
        text: |
          A heap of wet rope has been put on the stool, with the hat on top. A card says BACK
          SHORTLY. You read the daybook while you are there, and find that the sea has nothing
          against anybody. It has simply been blamed for nine men whom it did not ask for, and it
          would like that corrected.
        end: back

      search:
        text: |
          You find it at the heart of the field: a bar of black oak, eight feet long, shod with
          bronze. It is being used as a lintel by a crab the size of a hay wain, who is at home.
        choices:
          - text: Knock
            id: fight
            goto: crab
          - text: Creep in while it sleeps
            id: creep
            if: every_member(caution >= 2)
            goto: crept
          - text: Lure it off with supper
            id: lure
            cost:
              pay_each: {food: 2}
            goto: lured
          - text: Come back later
            end: back

      crab:
        text: It comes out sideways, and goes on coming out.
        encounter:
          card: anchor_crab
          won: bar
          lost: crab_wins

      crab_wins:
        text: |
          It sees you to the edge of its property, and stands there opening and shutting one claw,
          like someone going over what else he might have said.
        end: back

      crept:
        text: |
          You take off your boots. You draw the bar out an inch at a time, between snores, and slide
          a length of old keel in after it. It is the finest piece of work that you have ever done,
          and the whole point of it is that no one will ever know.
        goto: bar

      lured:
        text: |
          You lay a trail of everything that you were looking forward to. The crab follows it off
          among the anchors, eating with both hands.
        goto: bar

      bar:
        text: |
          There are letters cut in the bronze, worn almost smooth. You tilt it to the light. It says
          FOR LETTING GO, and under that, in the hand of a later and more practical Lode, THIS END.
        do:
          - gain_secret: capstan_bar
          - gain: {each_member.experience: 1}
        end: back

      pick:
        text: |
          Things that are dropped overboard with an anchor tend to be things that somebody was
          holding at the time. You find eleven pipes, a set of teeth, a proposal of marriage, and
          one or two articles that are still of use.
        do:
          - mark: {salvage: 7}
          - draw_items: 1
          - receive: {wealth: 1}
        end: back

      dream:
        text: |
          You have hold of the bottom, and far above you something that you love is tugging and
          tugging. You hold on magnificently. It is years before you wonder whether it might have
          been trying to go somewhere.
        do:
          - receive: {magic: 1}
        end: back

      nightmare:
        text: |
          Someone is going through the house putting small wet labels on things. The table. The bed.
          He lifts your chin with one finger, and looks at the number on his list, and licks a
          label.
        do:
          - lose: {each_member.energy: 1}
        end: back
