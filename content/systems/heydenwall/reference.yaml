cards:
  round_reference:
    name: A round
    count: 2
    layout: reference
    back: slate_back
    manual: true
    text: |
      **Orders.** Each commander gives up to three, to a band or a figure. Without one, a figure follows its side's strategy.

      **Rulings.** The game master has the last word.

      **Deeds.** Each figure walks 4 cm, runs 9 cm or attacks. One in a fight ignores orders.

      **Sight.** A figure reacts only to what is in front of its shoulders.

      **The end.** A side with nobody left on the table has lost. Night falls after round 30.

  fight_reference:
    name: A fight
    count: 2
    layout: reference
    back: slate_back
    manual: true
    text: |
      **Roll** a die each. The lower loses <heart>. A tie does nothing.

      **Reach** is 2 cm for <low> and 5 cm for <high>. Winning does no harm to a foe that you cannot reach or see.

      **Backers** are friends who can also reach your opponent. The attacker adds 1 for each more than the defender has, up to 2.

      **From behind,** a hit kills.

      **Tired:** −1 after two rounds of running.
