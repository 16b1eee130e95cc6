# What a card may write after `when`.
moments:
  tribute:
    description: This champion enters play.
    when: enter_play
    if: champion == this
    says: "**Tribute:** {{ do }}"

  loyalty:
    description: This champion enters play, and you reveal cards of its alignment from your hand.
    when: enter_play
    if: champion == this
    cost: {show_loyalty: this}
    text: "Reveal {{ cards_for_loyalty }} cards for {{ this }}"
    says: "**Loyalty:** {{ do }}"

  ally:
    description: You play a card of this one's alignment that costs a gold. That card goes first.
    when: announce
    if: actor == you and card.cost > 0 and card.alignment == this.alignment
    queued: true
    says: "**Ally:** {{ do }}"

  you_play_an_event:
    description: After the event has done what it says.
    when: announce
    if: actor == you and card is event
    queued: true
    says: "When you play an event, {{ do }}"

  this_attacks:
    description: Before blockers are declared.
    when: attack
    if: champion == this
    says: "When this attacks, {{ do }}"

  this_blocks:
    description: Before the plays that follow blocking, and so before damage.
    when: block
    if: champion == this
    says: "When this blocks, {{ do }}"

  this_hits:
    description: This champion deals damage to your opponent.
    when: damage
    if: from == this and to == opponent
    says: "When this damages your opponent, {{ do }}"

  this_breaks:
    when: break
    if: champion == this
    says: "When this breaks, {{ do }}"

  another_breaks:
    description: Any other champion breaks, on either side.
    when: break
    if: champion != this
    says: "When another champion breaks, {{ do }}"

  your_turn_starts:
    description: After you have drawn and prepared your champions.
    when: start_turn
    if: actor == you
    says: "At the start of your turn, {{ do }}"
