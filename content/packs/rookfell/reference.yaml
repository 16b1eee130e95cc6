cards:
  setting_up_aid:
    name: Setting Up
    layout: reference
    back: tactic_back
    manual: true
    text: |
      You need a map, three dice, cubes for the tracks, and four pawns each.

      1. Deal everyone a fighter, a rogue, a wizard and a beast, with full tracks.
      2. In turn, fill a corner. Two players split between opposite corners.
      3. Draw two tactics, and keep one.

      On a die, 1-2 is <knock>, 3-4 is <miss>, and 5-6 is <power>.

  your_turn_aid:
    name: Your Turn
    count: 2
    layout: reference
    back: tactic_back
    manual: true
    text: |
      A weakened unit may first pay 2 <health> to recover.

      1. **Control.** Advance each <flag> where you have the most units.
      2. **Act** three times. A unit's second action must differ, and weakens it.
      3. **Recover** units that did not act.
      4. **Draw** a tactic. Keep two.

      **The end.** When a party is lost, or one flag fewer than the players is taken, all others have a last turn. Score 5 a flag, 2 a survivor, 2 a captive, and 1 a unit on a village.

  attacks_aid:
    name: Attacks
    count: 2
    layout: reference
    back: tactic_back
    manual: true
    text: |
      <melee> **Melee.** A neighbour at your height. Each <knock> pushes it a space; if it is stopped short, it takes 1.

      <missile> **Missile.** Pay 1 <ammo>, and 1 more for each <miss>, or miss.

      <spell> **Spell.** Pay 1 <mana>, and 1 for each of up to three dice. Count the <power>.

      <range> **Range** is 1 more from above, and 1 less from below.

      A damaged target may **counter**.

  ground_aid:
    name: The Ground
    count: 2
    layout: reference
    back: tactic_back
    manual: true
    text: |
      **Stepping up** costs 1 more <movement>.

      **Forest.** Attacks on you deal 1 less.

      **Water** costs 1 more. Attacks on you deal 1 more.

      **Peak** costs 1 more. All is in range.

      **Ballista** costs 1 more. As an attack, deal 1 within 4 and push 1 any way.

      **Village.** Enter to heal 4 and refill.

      **Portals** are neighbours, for moving.

  sworn_companies_aid:
    name: Sworn Companies
    layout: reference
    back: tactic_back
    manual: true
    text: |
      *Four players, on Rookfell.*

      Partners sit opposite. Your partner's units are your allies, and count towards your majorities.

      The end is triggered when two flags have been taken, or a team has no units.

      Partners add their scores, and the higher total wins. Teams that tie share the win.

  last_side_standing_aid:
    name: Last Side Standing
    layout: reference
    back: tactic_back
    manual: true
    text: |
      *Two to four, at the Drowned Abbey.*

      There are no flags. Villages refill, but do not heal.

      **The tide.** Dry ground reaches 10 spaces from E5 in the first round, and 1 fewer each round after. As your turn begins, your units beyond it take 2 damage.

      The last player with a unit wins.

  enemy_aid:
    name: The Enemy
    layout: reference
    back: tactic_back
    manual: true
    text: |
      It goes last, with no tactics and three actions a player (three in all for a lone unit). Each is the first it can do:

      1. **Attack** the unit with least <health>.
      2. **Hex** a foe, or aid a friend who is at half <health> or less.
      3. **Move** its nearest unit that cannot attack, to where it can, or toward you.

      It rolls all the dice it may, counters unless weakened, and never pays to recover.

  the_door_aid:
    name: The Door Is Shut
    like: enemy_aid
    text: |
      *One player, on Rookfell, starting in the southwest.*

      **The enemy.** Brannoch is on E4, Corvin on F4, Orrin on G4 and Old Tusk on E5. Greymantle enters at J1 in round 2. Deal your party from the rest.

      Brannoch does not move until he is alone.

      **Win** by capturing Brannoch within 10 rounds.

  vigil_aid:
    name: Vigil at the Abbey
    like: enemy_aid
    text: |
      *Two allies, at the Drowned Abbey, in the two southern corners.*

      **The enemy.** Maud, Wren, Sabeth and Old Tusk are on D5, E5, F5 and D6. Ysolde, Nettle and Greymantle enter at E1 in round 2, and Orrin at E10 in round 4. Deal from the rest.

      **Win** when the first of you has begun 4 turns with your side ahead in the Sun Flag's area, within 10 rounds.
