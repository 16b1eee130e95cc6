# Every .yaml file in this folder is part of the pack. Split them up however you like.
format: 1
title: My Campaign
extends: [tainted-grail]
