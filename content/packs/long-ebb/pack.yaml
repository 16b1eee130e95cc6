format: 1
title: The Long Ebb
cover: art/cover.svg
extends: [tainted-grail]
