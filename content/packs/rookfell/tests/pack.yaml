# The system's own test pack lends its yard, its dummies and `station`.
format: 1
title: Rookfell's tests
extends: [.., ../../../systems/tiny-epic-tactics/tests]

tests:
  practice:
    like: yard
    scenario: drill
