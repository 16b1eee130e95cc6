# What a card may write after `when`.
moments:
  #: This champion enters play.
  tribute:
    when: enter_play
    if: champion == this
    says: "**Tribute:** {{ do }}"

  #: This champion enters play, and you reveal cards of its alignment from your hand.
  loyalty:
    when: enter_play
    if: champion == this
    cost: {show_loyalty: this}
    text: "Reveal {{ cards_for_loyalty }} cards for {{ this }}"
    says: "**Loyalty:** {{ do }}"

  #: You play a card of this one's alignment that costs a gold. That card goes first.
  ally:
    when: announce
    if: actor == you and card.cost > 0 and card.alignment == this.alignment
    queued: true
    says: "**Ally:** {{ do }}"

  #: After the event has done what it says.
  you_play_an_event:
    when: announce
    if: actor == you and card is event
    queued: true
    says: "When you play an event, {{ do }}"

  #: Before blockers are declared.
  this_attacks:
    when: attack
    if: champion == this
    says: "When this attacks, {{ do }}"

  #: Before the plays that follow blocking, and so before damage.
  this_blocks:
    when: block
    if: champion == this
    says: "When this blocks, {{ do }}"

  #: This champion deals damage to your opponent.
  this_hits:
    when: damage
    if: from == this and to == opponent
    says: "When this damages your opponent, {{ do }}"

  this_breaks:
    when: break
    if: champion == this
    says: "When this breaks, {{ do }}"

  #: Any other champion breaks, on either side.
  another_breaks:
    when: break
    if: champion != this
    says: "When another champion breaks, {{ do }}"

  #: After you have drawn and prepared your champions.
  your_turn_starts:
    when: start_turn
    if: actor == you
    says: "At the start of your turn, {{ do }}"
