format: 1
title: Tainted Grail
description: The rules of a co-operative campaign of survival and story, for one to four. Bring your own island.
extends: [common]
