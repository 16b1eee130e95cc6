format: 1
title: Teams
description: Words for a scenario that has `teams`.
extends: [common]

terms:
  #: You and your partners. `gain: {your_team.points: 1}` scores for each.
  your_team:
    is: team_of(you)
    says: each player in your team
  #: Your team, without you.
  partners:
    is: team_of(you) - you
    says: each partner
  #: Your partner, in a team of two.
  partner:
    is: first(partners)
    says: your partner
  #: The players outside your team, clockwise from you.
  opponents:
    is: others - team_of(you)
    says: each opponent
