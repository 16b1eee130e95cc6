format: 1
title: Tiny Epic Tactics
description: Rules for skirmishes between parties of four, over heights, portals and flags.
extends: [common]
