format: 1
title: Hedgerow
description: A drafting game. Keep one find, pass the rest, and gather the best basket.
extends: [common/drafts, common/sets, common/majorities]
