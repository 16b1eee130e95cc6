format: 1
title: Tiny Epic Galaxies
description: Rules for space empires that roll dice, follow each other's, and race to colonise planets.
extends: [common]
