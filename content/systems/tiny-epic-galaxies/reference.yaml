# Reminders for the table, printed with every pack. `override: true` and `count: 0` drop one.
cards:
  setting_up_aid:
    name: Setting Up
    layout: reference
    back: space_back
    manual: true
    text: |
      You need seven dice and, for each player, four pawns and three cubes.

      Take a mat and 2 ships. Start at level 1 with 2 <energy> and 1 <culture>. Draw two missions, and keep one.

      Deal a row of two planets more than there are players, 6 at most.

      **The end.** At 21 <points>, finish the round. Then add missions. The highest total wins.

  your_turn_aid:
    name: Your Turn
    like: setting_up_aid
    count: 2
    text: |
      Roll your dice. Activate any of them, one at a time.

      **Follow.** After each, the others in turn may pay 1 <culture> to do the same.

      **Reroll** any unspent dice: once for free, then for 1 <energy> each time.

      **Convert** once a turn: give up two dice to activate a third as any face.

      **Colonise** a planet by reaching the end of its orbit first. Its ships go home.

  dice_aid:
    name: The Dice
    like: setting_up_aid
    count: 2
    text: |
      **1 <move> Move** a ship home, or to another planet: orbit it, or land and use its power.

      **2 <energy> Energy.** Gain 1 for each ship at home or at an <energy> planet.

      **3 <culture> Culture.** Gain 1 for each ship at a <culture> planet.

      **4 <diplomacy> Diplomacy, 5 <economy> Economy.** Advance one ship in such an orbit.

      **6 <colony> Colony.** Use a colony's power, or upgrade.

  solo_aid:
    name: The Rogue's Turn
    like: setting_up_aid
    text: |
      You go first, with no mission. It has 4 ships, and rolls its dice one by one. Pay 1 <energy> and 1 <culture> to reroll one. You may follow those that it can use.

      <move> A ship from home enters the leftmost orbit where it has none.

      <energy> <culture> As you do, but its home gives both.

      <diplomacy> <economy> All its ships in such orbits advance.

      The first to 21 <points> wins at once.
