kinds:
  player:
    fields:
      health: kept number (start starting_health)
      gold: kept number

  # A kind of its own, so that a pack can rename the alignments and leave the rest alone.
  aligned:
    fields:
      alignment: one of sun, grave, thorn, tide

  playable:
    like: aligned
    back: back
    fields:
      #: 1 for a card that costs a gold. Leave it out for a free one.
      cost: number from 0 to 1 (default 0)

  #: Does what it says, then goes to the discard pile.
  event:
    like: playable
    layout: event
    fields:
      effect: steps

  #: Stays in play, to attack and block.
  champion:
    like: playable
    layout: champion
    fields:
      #: The damage that it deals in battle.
      offense: number from 0
      #: The damage, within one turn, that breaks it.
      defense: number from 1
      keywords: >-
        optional list of airborne, ambush, blitz, breakthrough, righteous, unbanishable,
        unbreakable, untargetable
      position: kept one of prepared, expended, flipped (start prepared)
      deploying: kept flag
      #: The damage that it has taken this turn.
      wounds: kept number
      #: While attackers break through, the damage that it has yet to soak up.
      resistance: kept number
      #: The player whose card it is, while the other controls it.
      taken_from: kept player

  #: A champion that is in no deck. Cards summon it.
  token:
    like: champion
    layout: token
    back: token

zones:
  in_play: {for_each: player, holds: champion, in_play: true}
  being_played: {for_each: player}
  undealt: {seen_by: nobody}
