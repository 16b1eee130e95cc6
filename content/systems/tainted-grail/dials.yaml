# A dial on any card counts days down. A menhir's is apart from these, so a location may have both.
terms:
  meant_by:
    description: The version of a place that stands now, or the copy of an item that is held.
    takes: {card: timed}
    is: card.current if card is location else first(((card + copies(card)) where it in players.items) + card)
  days_left:
    description: What the dial on this card shows, or 0 if it has none.
    takes: {card: timed}
    is: card.dial if card is quest else meant_by(card).countdown
    says: "the dial on {{ card }}"

effects:
  put_dial:
    description: It replaces any that is there. When it runs out, the card's `time_up` steps run.
    takes: {card: timed, days: number}
    needs: days > 0
    says: "put a dial on {{ card }}, set to {{ days }}"
    log: "The dial on {{ card }} is set to {{ days }}."
    do:
      - if: card is quest
        then:
          - set: {card.dial: days}
        else:
          - set: {meant_by(card).countdown: days}

  remove_dial:
    description: The card's `time_up` steps do not run.
    takes: {card: timed}
    needs: days_left(card) > 0
    says: "remove the dial from {{ card }}"
    do:
      - if: card is quest
        then:
          - set: {card.dial: 0}
        else:
          - set: {meant_by(card).countdown: 0}

  count_days:
    do:
      - for_each: card
        in: every(timed) where countdown > 0 and not (it is quest)
        do:
          - if: card.countdown > 0
            then:
              - lose: {card.countdown: 1}
              - if: card.countdown == 0
                then:
                  - run_out_of_time: card
                else:
                  - say: "The dial on {{ card }} stands at {{ card.countdown }}."

  run_out_of_time:
    takes: {card: timed}
    log: "Time has run out for {{ card }}."
    do:
      - set: {party: everyone}
      - run: card.time_up
        by: card.owner if card.owner else leader
