state:
  party:
    description: Whoever is acting, with their leader first.
    type: group

terms:
  everyone:
    description: Every character in the game, in the party or not.
    is: sorted(players, character.number)
    says: each character
  each_member:
    description: The characters who are acting together.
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
  here:
    description: The location at which the party is.
    is: leader.location
    says: your location
  those_at(place is location):
    is: everyone where location == place
    says: "each character at {{ place }}"

  any_member:
    description: Takes a condition on a character, as in `any_member(courage >= 2)`.
    takes:
      test: {type: flag, about: player}
    is: any(party, test(it))
    says: "{{ 'no' if negated else 'any' }} member {{ test }}"
  every_member:
    description: Takes a condition on a character, as in `every_member(food > 0)`.
    takes:
      test: {type: flag, about: player}
    is: all(party, test(it))
    says: "{{ 'not ' if negated }}every member {{ test }}"
  best:
    description: Takes a number of a character's, as in `best(courage) >= 2`.
    takes: &quality
      quality: {type: number, about: player}
    is: max(party, quality(it))
    says: "the party's highest {{ quality }}"
  worst:
    description: Takes a number of a character's, as in `worst(health) > 3`.
    takes: *quality
    is: min(party, quality(it))
    says: "the party's lowest {{ quality }}"
  total:
    description: Takes a number of a character's, as in `total(wealth) >= 4`.
    takes: *quality
    is: sum(party, quality(it))
    says: "the party's total {{ quality }}"
  in_party(who is character):
    is: who in party.character
    says: "{{ who }} is in the party"
