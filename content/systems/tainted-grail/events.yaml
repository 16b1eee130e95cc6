terms:
  on_quest(card is quest):
    is: card in quests
    says: "you are on the quest {{ card }}"

effects:
  reveal_event:
    - if not any(event_deck): add_random_events 1
    - let card: top(event_deck)
    - if card is quest:
        - move card to none
        - begin_quest card
      else:
        - if card: resolve_event card

  resolve_event(card is event):
    - move card to todays_events
    - say: "Event: {{ card }}.{{ ' ' ~ card.flavor if card.flavor }}"
    - put_dial(card, card.days)
    - run card.effect
    - if not card.all_day and card.countdown == 0: move card to none

  add_event(card is event):
    says: "put {{ card }} on top of the event deck"
    do: move card to event_deck

  #: When they run out, those that have been used are shuffled and used again.
  add_random_events(amount = 1):
    says: "put {{ amount | plural('random event') }} on top of the event deck"
    do:
      - repeat amount:
          - if not any(random_events):
              - shuffle (every(event) where random and not zone) into random_events
          - move top(random_events, 1) to event_deck

  begin_quest(card is quest):
    needs: not on_quest(card)
    says: "begin the quest {{ card }}"
    do:
      - move card to quests
      - set card.dial to card.days
      - say: "New quest: {{ card }}. {{ card.flavor ~ ' ' if card.flavor else '' }}{{ card.goal }}"
      - run card.effect

  complete_quest(card is quest):
    needs: on_quest(card)
    says: "complete the quest {{ card }}"
    log: "Quest completed: {{ card }}."
    do:
      - move card to none
      - run card.completed

  drop_quest(card is quest):
    needs: on_quest(card)
    says: "discard the quest {{ card }}"
    log: "Quest abandoned: {{ card }}."
    do: move card to none
