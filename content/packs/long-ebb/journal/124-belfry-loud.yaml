journal:
  belfry_loud:
    title: Loud Margaret
    paragraphs:
      arrive:
        text: |
          Noakes has moved his bed to the foot of the rope. He rings the hours, the halves, and
          sometimes just a short one to be going on with. "I SHALL WATCH THE SANDS," he tells you,
          with a radiant smile. "THE MOMENT THAT I SEE WATER. YOU MAY DEPEND ON IT."
        choices:
          - text: Take a turn on the rope
            cost:
              pay_each: {energy: 1}
            goto: ring
          - text: Walk among the graves
            goto: belfry.graves
          - text: Leave
            end: back

      ring:
        text: |
          She lifts you clean off the floor on the backstroke. The note comes down through your arms
          and shakes loose everything that has been lodged in you, and for some time afterwards you
          cannot hear your own thoughts, which is a great improvement.
        do:
          - lose: {each_member.terror: 2}
        end: back
