# The day has two menus. What is under `day` is a party's action for the round, and calls
# `spend_action`. What is under `aside` takes no time.
state:
  #: Those who have yet to act in this round, or to dream tonight.
  waiting: group

terms:
  company_of(who is player): who + (waiting where location == who.location and it != who)

effects:
  #: Dawn, the day's actions, and night.
  play_day:
    checkpoint: true
    log: "Day {{ day }}"
    do:
      - dawn
      - daytime
      - night

  daytime:
    - while any(players, not passed):
        - set waiting to everyone where not passed
        - while any(waiting): next_action

  next_action:
    - let were_waiting: waiting
    - let were_dying: waiting where dying(it)
    - set party to company_of(first(waiting))
    - offer: [day, aside]
      by: leader
      ask: "{{ party | listed }}, at {{ here }}. What do you do?"
      pass: Pass for the rest of the day
      again: waiting == were_waiting
    - if waiting == were_waiting: end_the_day
    - phase risk_death for were_dying - waiting
    - take_stock

  spend_action: waiting loses party

  #: Every member passes.
  end_the_day:
    says: your day ends
    log: "The day is over for {{ party | listed }}."
    do:
      - set party.passed to true
      - spend_action

  take_stock:
    - set party to everyone
    - phase announce_troubles for party
    - for each quest in quests where done_when:
        - set party to everyone
        - complete_quest quest by leader

rules:
  regroup:
    action: aside
    if: count(waiting) > 1
    text: Choose who acts next, and with whom
    prefer: -1
    do:
      - choose: next_up from waiting
        ask: Who acts next?
      - choose: companions from company_of(next_up) - next_up by next_up
        at_least: 0
        ask: "Who joins {{ next_up }}?"
      - set party to next_up + companions
