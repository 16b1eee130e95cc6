kinds:
  #: A card of reminders, which is printed and never played. Write its `text`, or its `lines`.
  reference:
    layout: reference
    like: timed
    fields:
      lines:
        type: optional list
        says: |-
          {% for line in value %}{{ line.text | replace('{x}', line.x) | replace('{y}', line.y) }}

          {% endfor %}
        of:
          type: record
          fields:
            text: text
            #: Printed in place of `{x}`, so that the card follows a changed term.
            x: optional formula
            #: The same, for `{y}`.
            y: optional formula

  #: Held by a character for as long as its trouble lasts. Its abilities work meanwhile.
  affliction:
    layout: affliction
    like: reference
    fields:
      trouble: trouble

zones:
  afflictions: {for_each: player, holds: affliction, in_play: true}
