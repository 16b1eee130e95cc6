# Costs and rewards fall evenly where they can, and otherwise on whoever has most to spare or most
# need. Players who would rather decide say so among the day's options.
state:
  sharing_by_hand: flag

terms:
  resources: every(resource)
  can_afford(group, price is cost, times):
    all(resources as what where price[what] > 0, pooled(group, what) >= price[what] * times)
  pooled(group, what is resource): sum(group, it[what])

effects:
  #: A cost that the party pays once, and shares out.
  pay:
    takes: &amounts
      each resource: optional number
    needs: all(every(resource) as what, sum(party, it[what]) >= amounts[what])
    says: "pay {{ amounts | listed }}"
    do: &take_each
      - for each what in every(resource): collect(what, amounts[what])

  #: A cost for each member, which the party shares out.
  pay_each:
    takes: *amounts
    needs: all(every(resource) as what, sum(party, it[what]) >= amounts[what] * party_size)
    says: "pay {{ amounts | listed }} for each member"
    do:
      - for each what in every(resource): collect(what, amounts[what] * party_size)

  #: A loss that the party shares out, as far as it has that much.
  forfeit:
    takes: *amounts
    says: "lose {{ amounts | listed }} between you"
    do: *take_each

  #: A reward that the party shares out.
  receive:
    takes: *amounts
    says: "gain {{ amounts | listed }} between you"
    do:
      - for each what in every(resource): hand_out(what, amounts[what])

  #: Pays the `cost` that a card shows.
  pay_price(price is cost, times = 1, chiefly is optional player):
    - for each what in resources where price[it] > 0: collect(what, price[what] * times, chiefly)

  collect:
    takes:
      what: resource
      amount: number
      #: The member who pays what they can of it, and at least 1.
      chiefly: optional player
    needs: amount > 0
    do:
      - if sharing_by_hand:
          - share: min(amount, pooled(party, what)) among party
            at_least: 1 if it == chiefly else 0
            at_most: it[what]
            by: leader
            ask: "Who pays the {{ what }}?"
            do: it[what] loses share
          - return
      - for each member in party:
          - let fair: (amount if member == chiefly else 0) if chiefly else amount / party_size
          - set member.owing to min(fair, member[what])
      - repeat min(amount, pooled(party, what)) - sum(party.owing):
          - first(highest(party, it[what] - owing)).owing gains 1
      - for each member in party: member[what] loses member.owing

  hand_out(what is resource, amount):
    needs: amount > 0
    do:
      - if sharing_by_hand:
          - share: amount among party
            by: leader
            ask: "Who takes the {{ what }}?"
            do: it[what] gains share
          - return
      - let neediest: first(sorted(party, it[what]), amount % party_size)
      - for each member in party:
          - member[what] gains amount / party_size + (1 if member in neediest else 0)

rules:
  share_by_hand:
    action: aside
    if: party_size > 1 and not sharing_by_hand
    text: Split costs and rewards yourselves from now on
    prefer: -1
    do: set sharing_by_hand to true

  share_evenly:
    action: aside
    if: party_size > 1 and sharing_by_hand
    text: Have costs and rewards split evenly from now on
    prefer: -1
    do: set sharing_by_hand to false
