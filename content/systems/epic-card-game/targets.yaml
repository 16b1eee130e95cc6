# What a card can point at. Only a term with `pick` is a target: the rest reach untargetable
# champions too.
terms:
  opponent:
    is: first(players - you)
    says: your opponent
  champions:
    is: players.in_play
    says: "each champion{{ where }}"
  other_champions:
    is: champions - this
    says: "each other champion{{ where }}"
  your_champions:
    is: you.in_play
    says: "each friendly champion{{ where }}"
  your_other_champions:
    is: you.in_play - this
    says: "each other friendly champion{{ where }}"
  your_tokens:
    is: you.in_play where it is token
    says: "each friendly token{{ where }}"
  enemy_champions:
    is: opponent.in_play
    says: "each enemy champion{{ where }}"
  enemy_discards:
    is: opponent.discard
    says: your opponent's discard pile

  #: The champions that a card can target.
  targetable: champions where untargetable not in keywords
  #: Any player, or any champion that can be targeted.
  a_target:
    pick: players + targetable
    ask: "Choose a target for {{ this }}."
    says: a target
  a_champion:
    pick: targetable
    ask: "Choose a champion for {{ this }}."
    says: "target champion{{ where }}"
  a_friendly_champion:
    pick: targetable where owner == you
    ask: "Choose one of your champions for {{ this }}."
    says: "target friendly champion{{ where }}"
  an_enemy_champion:
    pick: targetable where owner != you
    ask: "Choose an enemy champion for {{ this }}."
    says: "target enemy champion{{ where }}"
  a_discarded_card:
    pick: players.discard
    ask: "Choose a discarded card for {{ this }}."
    says: "target card{{ where }} in a discard pile"
  a_fallen_champion:
    pick: you.discard where it is champion
    ask: "Choose a champion in your discard pile for {{ this }}."
    says: "target champion{{ where }} from your discard pile"
  a_spent_event:
    pick: you.discard where it is event
    ask: "Choose an event in your discard pile for {{ this }}."
    says: "target event{{ where }} from your discard pile"
