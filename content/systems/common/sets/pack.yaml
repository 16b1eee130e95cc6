format: 1
title: Sets
description: >-
  Any card may have `set_scores`: what one copy of it scores, what two do, and so on. Copies past
  the end of the list start another set.
extends: [common/points]

kinds:
  card:
    fields:
      set_scores:
        type: list of number
        says: >-
          {% set most = value | length %}
          {%- if most == 1 %}Each scores {{ value | first }}.
          {%- else %}Scores {{ value | listed('or') }} for a set of 1 {{ 'or' if most == 2 else 'to' }} {{ most }}.
          {%- endif %}

terms:
  #: What so many copies of a card score.
  set_value(card, held):
    is: >-
      held / count(card.set_scores) * last(card.set_scores)
      + card.set_scores[held % count(card.set_scores)]
    says: "the score for {{ held }} of {{ card }}"
  #: What all the sets among these cards score. It suits a bot's `score`.
  sets_value(cards is list of card):
    is: >-
      sum(unique(each(cards as one, first(copies(one)))) as card,
      set_value(card, count(cards where it in copies(card))))
    says: "the score for the sets among {{ cards }}"

effects:
  #: Each player gains the points for the sets that they own among these cards.
  score_sets(cards is list of card):
    says: "score the sets among {{ cards }}"
    do:
      - for each player in players: player.points gains sets_value(cards where owner == player)
