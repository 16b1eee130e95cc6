format: 1
title: Notice to Quit
description: A gamebook in which a junior clerk is sent to evict Winter.
extends: [common] # for its dice

scenarios:
  errand:
    title: The Ninth of May
    start: town.office

displays:
  table:
    hides: [round] # common counts rounds, and this story has none

phrases:
  play_player:
    says: The clerk
  book_subtitle:
    says: An errand for one clerk, a pencil and two dice
  book_notes_title:
    says: How to fight
  book_notes:
    says: |
      Each opponent has a **skill** and a **stamina**. Roll two dice, and add 2 if you have marked
      *Poker*. If the total is at least their skill, they lose 1 stamina. If not, you lose 1 warmth.

      Go on until they have no stamina, and you win, or you have no warmth.
  book_meet:
    says: "Fight **{{ card }}**. {{ numbers }}."
