format: 1
title: The Drovers' Road
description: Two villages, one toll gate and four fights over who owes whom a penny a cow.
extends: [heydenwall]
