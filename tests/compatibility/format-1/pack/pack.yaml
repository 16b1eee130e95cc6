format: 1
title: The Ferry
extends: [common]
