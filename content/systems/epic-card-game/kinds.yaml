kinds:
  player:
    fields:
      health:
        type: number
        start: starting_health
      gold:
        type: number
        start: 0

  # A kind of its own, so that a pack can rename the alignments and leave the rest alone.
  aligned:
    fields:
      alignment: one of sun, grave, thorn, tide

  playable:
    like: aligned
    back: back
    fields:
      cost:
        description: 1 for a card that costs a gold. Leave it out for a free one.
        type: number
        min: 0
        max: 1
        default: 0

  event:
    description: Does what it says, then goes to the discard pile.
    like: playable
    layout: event
    fields:
      effect: steps

  champion:
    description: Stays in play, to attack and block.
    like: playable
    layout: champion
    fields:
      offense:
        description: The damage that it deals in battle.
        type: number
        min: 0
      defense:
        description: The damage, within one turn, that breaks it.
        type: number
        min: 1
      keywords: >-
        optional list of airborne, ambush, blitz, breakthrough, righteous, unbanishable,
        unbreakable, untargetable
      position:
        type: one of prepared, expended, flipped
        start: prepared
      deploying:
        type: flag
        start: false
      wounds:
        description: The damage that it has taken this turn.
        type: number
        start: 0
      resistance:
        description: While attackers break through, the damage that it has yet to soak up.
        type: number
        start: 0
      taken_from:
        description: The player whose card it is, while the other controls it.
        type: player
        start: none

  token:
    description: A champion that is in no deck. Cards summon it.
    like: champion
    layout: token
    back: token

zones:
  in_play:
    for_each: player
    holds: champion
    in_play: true
  being_played:
    for_each: player
  undealt:
    seen_by: nobody
