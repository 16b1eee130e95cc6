format: 1
title: Common rules
description: Turn order, dice, and drawing, dealing and discarding, for any system to build on.
