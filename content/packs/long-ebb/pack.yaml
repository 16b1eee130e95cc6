format: 1
title: The Long Ebb
extends: [tainted-grail]
