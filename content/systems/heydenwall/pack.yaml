format: 1
title: Heydenwall's Tactical Game
description: Rules for two armies on an open table, moved by a game master on their commanders' orders.
