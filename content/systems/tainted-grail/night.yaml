terms:
  has_nightmare(who is player): insane(who) and who.location.nightmare
  eating: party where food > 0 and not fasting

effects:
  night:
    - nightfall
    - rest
    - dream
    - take_stock

  #: The instant at which the day is over, before anyone eats.
  nightfall:
    log: Night falls.

  rest:
    needs: unrested
    do:
      - set: {unrested: false, players.fasting: false}
      - for each camp in unique(everyone.location):
          - set party to those_at(camp)
          - plan_supper by leader
      - phase sup_and_sleep for everyone
      - phase advance for everyone

  sup_and_sleep:
    - set party to those_at(you.location)
    - if you.food > 0 and not you.fasting: eat
      else: go_hungry
    - regain_energy

  #: One question for each camp, and none where there is nothing to eat or to trade.
  plan_supper:
    needs: total(food) > 0 or can_trade
    do:
      - offer: supper
        ask: >-
          Supper at {{ you.location }}: {{ eating | listed if eating else 'nobody' }}
          will eat{{ ' 1 food' if eating }}{{ ' each' if eating[1] }}.
        pass: Go ahead
        again: true

  #: You eat 1 food, to gain 1 health and lose 1 terror.
  eat:
    log: "{{ you }} eats."
    do:
      - lose: {you.food: 1, you.terror: 1}
      - you.health gains 1

  go_hungry:
    log: "{{ you }} goes hungry."
    do:
      - if you.energy == 0: you.health loses 1
      - you.energy loses you.energy

  regain_energy:
    - let missing: you.tray.energy - you.energy
    - you.energy gains min(missing, energy_when_exhausted) if exhausted(you) else missing

  #: Those who have the same dream hear it together.
  dream:
    - set waiting to everyone
    - while any(waiting):
        - let is_bad: has_nightmare(first(waiting))
        - set party to company_of(first(waiting)) where has_nightmare(it) == is_bad
        - spend_action
        - let verse: here.nightmare if is_bad else here.dream
        - if verse:
            - say: "{{ 'A nightmare' if is_bad else 'A dream' }} comes to {{ party | listed }}."
            - read verse by leader

rules:
  share_food:
    action: supper
    with:
      taker: party where food == 0
      giver: party where food > 1
    text: "{{ giver }} gives {{ taker }} 1 food"
    prefer: 1
    do:
      - giver.food loses 1
      - taker.food gains 1

  fast:
    action: supper
    with: {member: party where food > 0}
    text: "{{ member }} {{ 'eats after all' if member.fasting else 'goes without' }}"
    prefer: -1
    do: set member.fasting to not member.fasting
