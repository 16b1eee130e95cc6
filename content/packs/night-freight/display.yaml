displays:
  table:
    shows: [tonight, timetable, market]
    zones:
      tonight: text
      market: text
    studio:
      zones:
        tonight: lines
        market: lines
  player:
    shows: [stars, coins, deck, discard, train, hand]
    zones:
      discard: count
      train: spread
      hand: text
  car:
    line: >-
      {{ cargo }}, weight {{ weight }}, earns {{ coins }}● {{ stars }}★
      {%- if cost %}, costs {{ cost }}●{% endif %}
    face: |
      *{{ cargo }}*
      Weight | {{ weight }}
      Coins | {{ coins }}
      Stars | {{ stars }}
    studio:
      line: ""
  line:
    line: "steam {{ steam }}"
    studio:
      line: ""
