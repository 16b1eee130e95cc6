format: 1
title: Fair Weather
description: A trick-taking game for two pairs. Catch the kites, and leave the storms to the others.
extends: [common/tricks, common/teams, common/points]
