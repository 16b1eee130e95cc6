kinds:
  reference:
    layout: reference
    like: timed
    description: A card of reminders, which is printed and never played. Write its `text`, or its `lines`.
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
            x: &figure
              description: Printed in place of its name in braces, so that the card follows a changed term.
              type: optional formula
            y: *figure

  affliction:
    layout: affliction
    description: Held by a character for as long as its trouble lasts. Its abilities work meanwhile.
    like: reference
    fields:
      trouble: trouble

zones:
  afflictions: {for_each: player, holds: affliction, in_play: true}
