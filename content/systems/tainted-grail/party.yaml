state:
  #: Whoever is acting, with their leader first.
  party: group

terms:
  #: Every character in the game, in the party or not.
  everyone:
    is: sorted(players, character.number)
    says: each character
  #: The characters who are acting together.
  each_member:
    is: party
    says: each member
  a_member:
    pick: party
    by: leader
    ask: Which of you?
    says: "one member{{ where }}"
  leader:
    is: first(party)
    says: the party's leader
  party_size:
    is: count(party)
    says: the size of the party
  solo:
    is: count(players) == 1
    says: you are playing alone
  #: The location at which the party is.
  here:
    is: leader.location
    says: your location
  those_at(place is location):
    is: everyone where location == place
    says: "each character at {{ place }}"

  #: Takes a condition on a character, as in `any_member(courage >= 2)`.
  any_member(test is flag about player):
    is: any(party, test(it))
    says: "{{ 'no' if negated else 'any' }} member {{ test }}"
  #: Takes a condition on a character, as in `every_member(food > 0)`.
  every_member(test is flag about player):
    is: all(party, test(it))
    says: "{{ 'not ' if negated }}every member {{ test }}"
  #: Takes a number of a character's, as in `best(courage) >= 2`.
  best(quality is number about player):
    is: max(party, quality(it))
    says: "the party's highest {{ quality }}"
  #: Takes a number of a character's, as in `worst(health) > 3`.
  worst(quality is number about player):
    is: min(party, quality(it))
    says: "the party's lowest {{ quality }}"
  #: Takes a number of a character's, as in `total(wealth) >= 4`.
  total(quality is number about player):
    is: sum(party, quality(it))
    says: "the party's total {{ quality }}"
  in_party(who is character):
    is: who in party.character
    says: "{{ who }} is in the party"
