format: 1
title: Teams
description: Words for a scenario that has `teams`.
extends: [common]

terms:
  your_team:
    description: "You and your partners. `gain: {your_team.points: 1}` scores for each."
    is: team_of(you)
    says: each player in your team
  partners:
    description: Your team, without you.
    is: team_of(you) - you
    says: each partner
  partner:
    description: Your partner, in a team of two.
    is: first(partners)
    says: your partner
  opponents:
    description: The players outside your team, clockwise from you.
    is: others - team_of(you)
    says: each opponent
