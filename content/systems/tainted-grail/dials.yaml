# A dial on any card counts days down. A menhir's is apart from these, so a location may have both.
terms:
  #: The version of a place that stands now, or the copy of an item that is held.
  meant_by(card is timed):
    card.current if card is location else first(((card + copies(card)) where it in players.items) + card)
  #: What the dial on this card shows, or 0 if it has none.
  days_left(card is timed):
    is: card.dial if card is quest else meant_by(card).countdown
    says: "the dial on {{ card }}"

effects:
  #: It replaces any that is there. When it runs out, the card's `time_up` steps run.
  put_dial(card is timed, days):
    needs: days > 0
    says: "put a dial on {{ card }}, set to {{ days }}"
    log: "The dial on {{ card }} is set to {{ days }}."
    do:
      - if card is quest: set card.dial to days
        else: set meant_by(card).countdown to days

  #: The card's `time_up` steps do not run.
  remove_dial(card is timed):
    needs: days_left(card) > 0
    says: "remove the dial from {{ card }}"
    do:
      - if card is quest: set card.dial to 0
        else: set meant_by(card).countdown to 0

  count_days:
    - for each card in every(timed) where countdown > 0 and not (it is quest):
        - if card.countdown > 0:
            - card.countdown loses 1
            - if card.countdown == 0: run_out_of_time card
              else:
                - say: "The dial on {{ card }} stands at {{ card.countdown }}."

  run_out_of_time(card is timed):
    log: "Time has run out for {{ card }}."
    do:
      - set party to everyone
      - run card.time_up by (card.owner if card.owner else leader)
