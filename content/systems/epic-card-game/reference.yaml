# Reminders for the table, printed with every pack. `override: true` and `count: 0` drop one.
cards:
  how_to_play:
    name: How to Play
    layout: reference
    back: back
    manual: true
    text: |
      Deal each player a deck of 30. Draw 5, and start at 30 health. Win by taking your opponent to 0, or by having to draw from an empty deck.

      **Each turn** both players have exactly 1 <gold>. Draw (except on the very first turn), and prepare your champions. Then play cards, use powers and attack, in any order.

      **On their turn** you may play events, powers and ambushers when attacked, after blocks, and as the turn ends.

      **Battle.** Expend attackers; flip blockers. One blocker stops the whole group. Damage equal to <shield> in one turn breaks a champion. A new champion cannot attack or expend itself until your next turn.

  keyword_guide:
    name: Keywords
    like: how_to_play
    text: |
      **Airborne.** Only airborne champions can block an attack that is all airborne.

      **Ambush.** Play it whenever you could play an event.

      **Blitz.** It can attack and expend at once.

      **Breakthrough.** Its damage beyond the blockers' total <shield> may go to the defender.

      **Righteous.** You gain as much health as it deals damage.

      **Unbanishable.** In play, it cannot be banished.

      **Unbreakable.** Nothing breaks it, and it cannot pay for a power by breaking.

      **Untargetable.** In play, it cannot be a target. "Each" still reaches it.

  term_guide:
    name: Terms
    like: how_to_play
    text: |
      **Tribute** happens as the champion enters play.

      **Loyalty** does too, if you reveal two cards of its alignment from your hand.

      **Ally** happens after you play a card of its alignment that costs <gold>.

      **A target** is any champion or player.

      **Banish.** Put it under its owner's deck. Shuffle several first.

      **Recall.** Return it from your discard pile to your hand.

      **Recycle.** You may banish two cards from your discard pile to draw a card.

      **Summon.** Put a token into play. It is gone once it leaves.
