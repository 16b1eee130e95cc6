# These belong to no deck. The journal calls for them by name.
encounters:
  sexton_noakes:
    kind: diplomacy
    name: Sexton Noakes
    flavor: He would so like to be found out.
    keys: {empathy: 1, caution: 1, spirituality: 1}
    slots_above: 3
    stages:
      - name: Get the rope away from him
        sway: {empathy: 2, caution: 1, spirituality: 2}
        response:
          - lower_affinity: 1

  reeve_hobday:
    kind: diplomacy
    name: Reeve Hobday
    flavor: She has been over it more often than you have.
    keys: {empathy: 1, caution: 1, spirituality: 1}
    slots_above: 3
    approaches: [reason, kindness]
    stages:
      - name: Make her put down the pen
        sway: {empathy: 1, caution: 1, spirituality: 1}
        response:
          - lower_affinity: 1
      - name: Go through the figures
        approach: reason
        sway: {empathy: 1, caution: 2, spirituality: 1}
        response:
          - lower_affinity: 1
      - name: Ask about the six small ones
        approach: kindness
        sway: {empathy: 2, caution: 1, spirituality: 2}
        response:
          - lower_affinity: 1
          - gain: {you.terror: 1}
    lost:
      - lose: {each_member.reputation: 1}

  dryshod_moot:
    kind: diplomacy
    name: The Dryshod Moot
    flavor: Two hundred people who have heard it before.
    keys: {empathy: 1, caution: 1, spirituality: 1}
    stages:
      - name: Show that nobody sent you
        sway: {empathy: 2, caution: 1, spirituality: -1}
        response:
          - lower_affinity: 1
      - name: Ask nicely
        sway: {empathy: 2, caution: 1, spirituality: 1}
        response:
          - lower_affinity: 1
    lost:
      - lose: {each_member.reputation: 1}

  mr_fenn:
    kind: diplomacy
    name: Mr Fenn
    flavor: He has your position exactly.
    keys: {empathy: 1, caution: 1, magic: 1}
    slots_above: 5
    stages:
      - name: Find the sun
        sway: {empathy: 1, caution: 2, spirituality: 1}
        response:
          - lower_affinity: 1
    lost:
      - lose: {each_member.energy: 1}

  the_vestry:
    kind: diplomacy
    name: The Vestry
    flavor: Through the Chair, please.
    keys: {empathy: 1, caution: 1, spirituality: 1}
    slots_above: 3
    stages:
      - name: Get on to the agenda
        sway: {empathy: 1, caution: 2, spirituality: 1}
        response:
          - lower_affinity: 1
      - name: Survive the amendment
        sway: {empathy: 1, caution: 1, spirituality: 2}
        response:
          - lower_affinity: 1
          - discard: 1
      - name: Put it to the vote
        sway: {empathy: 2, caution: 1, spirituality: 2}
        response:
          - lower_affinity: 1
    lost:
      - lose: {each_member.energy: 1}

  the_dowager:
    kind: diplomacy
    name: The Dowager
    flavor: She can hold her breath for twenty minutes.
    keys: {empathy: 1, caution: 2, spirituality: 1}
    approaches: [kindness, piety]
    stages:
      - name: Observe the forms
        sway: {empathy: 1, caution: 2, spirituality: 1}
        response:
          - lower_affinity: 1
      - name: Speak of pups
        approach: kindness
        sway: {empathy: 2, caution: 1, spirituality: 1}
        response:
          - lower_affinity: 1
          - damage: 1
      - name: Speak of the old treaty
        approach: piety
        sway: {empathy: 1, caution: 1, spirituality: 2}
        response:
          - lower_affinity: 2
    lost:
      - gain: {each_member.terror: 1}

  emmet_lode:
    kind: diplomacy
    name: Emmet Lode
    flavor: He is not mad. It would be easier.
    keys: {empathy: 1, spirituality: 1, magic: 1}
    stages:
      - name: Hear him out
        sway: {empathy: 1, caution: 2, spirituality: 1}
        response:
          - lower_affinity: 1
      - name: Tell him again about her eyes
        sway: {empathy: 2, caution: -1, spirituality: 2}
        response:
          - lower_affinity: 1
          - gain: {you.terror: 1}
      - name: Stay while he understands it
        sway: {empathy: 2, caution: 1, spirituality: 2}
        response:
          - lower_affinity: 1
    lost:
      - gain: {each_member.terror: 1}
