# What the printed journal says for itself.
phrases:
  book_how_to_read:
    says: >-
      Begin with the paragraph that your chapter card names, and after that read only what you are
      sent to. To explore a location, find its number in the contents and read the first paragraph
      of its section. The back of its card says where its dream is.
  book_mixed:
    says: Book of Secrets
  book_notes_title:
    says: Signs on the cards
  book_notes:
    says: |-
      **Attributes:** <aggression> aggression, <empathy> empathy, <courage> courage, <caution> caution, <practicality> practicality, <spirituality> spirituality.

      **Tracks and resources:** <energy> energy, <health> health, <terror> terror, <food> food, <wealth> wealth, <reputation> reputation, <magic> magic, <experience> experience.

      **Keys,** on a card's right edge, ask for that level of an attribute, or for magic. <free> is free. A key that you meet gives the bonus that it touches on the next card.

      **Bonuses:** <hit> add a marker; <draw> draw a card; <up> or <down> move the affinity; <sway> move it as the stage says; <bolt> lets this card follow another of yours.

      **Traits:** against a *fast* enemy, play at most two cards an activation. *Ambush:* each member first discards a card. *Dreadful:* each first gains 1 terror. *Relentless:* escaping costs 1 more energy.
