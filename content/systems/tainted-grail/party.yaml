state:
  party:
    description: Whoever is acting, with their leader first.
    type: list
    of: player

terms:
  everyone:
    is: sorted(players, character.number)
    says: each character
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
  here:
    is: leader.location
    says: your location
  those_at:
    takes: {place: location}
    is: everyone where location == place
    says: "each character at {{ place }}"

  any_member:
    takes:
      test: {type: flag, about: player}
    is: any(party, test(it))
    says: "{{ 'no' if negated else 'any' }} member {{ test }}"
  every_member:
    takes:
      test: {type: flag, about: player}
    is: all(party, test(it))
    says: "{{ 'not ' if negated }}every member {{ test }}"
  best:
    takes:
      quality: {type: number, about: player}
    is: max(party, quality(it))
    says: "the party's highest {{ quality }}"
  worst:
    takes:
      quality: {type: number, about: player}
    is: min(party, quality(it))
    says: "the party's lowest {{ quality }}"
  total:
    takes:
      quality: {type: number, about: player}
    is: sum(party, quality(it))
    says: "the party's total {{ quality }}"
  in_party:
    takes: {who: character}
    is: who in party.character
    says: "{{ who }} is in the party"
