# Printed with every campaign. `count: 0`, with `override: true`, leaves one out.
cards:
  you_are_dying:
    kind: affliction
    name: Dying
    count: 4
    trouble: near_death
    lines:
      - text: Keep this while you have no <health>.
      - text: You leave any combat at once, and your party fails any diplomacy that it does not avoid.
      - text: After each action of yours, even passing, roll a die. You die if it shows no more than {x}.
        x: deadly_roll

  you_are_going_insane:
    kind: affliction
    name: Going Insane
    count: 4
    trouble: insanity
    lines:
      - text: Keep this while your <terror> is in the red.
      - text: To travel or explore, you need {x} more <energy>.
        x: insanity_surcharge
      - text: Where there is a nightmare, read it in place of the <dream> dream.

  reference_day:
    kind: reference
    name: Dawn and Night
    lines:
      - text: "**At dawn,** in this order:"
      - text: A <menhir> menhir with no dial goes dark.
      - text: >-
          Remove each location that is out of range of a lit <menhir>, unless none is lit. The range is {x}.
          Those left unprotected lose <health> and gain <terror>: {y}.
        x: menhir_range
        y: wyrd_harm
      - text: Turn every dial down by 1, and take a <time> off each card.
      - text: Reveal an event. Move each guardian.
      - text: Equip items, one for each keyword.
      - text: "**At night,** in this order:"
      - text: >-
          Eat 1 <food> to gain 1 <health> and lose 1 <terror>. If you do not, lose all <energy> or,
          having none, 1 <health>.
      - text: Restore your <energy>. With {x} or less you are exhausted, and regain only {y}.
        x: exhausted_at
        y: energy_when_exhausted
      - text: Spend <experience>, and change your decks.
      - text: Read your location's <dream> dream.

  reference_actions:
    kind: reference
    name: Actions
    lines:
      - text: Each round, each of you takes one. Those at one location may act as a party, and split the cost.
      - text: "**Explore,** for 1 <energy> a member. Read the location's section of the journal."
      - text: >-
          **Travel,** for 1 <energy> a member, where direction keys join. Lay out the neighbours that a
          lit <menhir> protects. Then resolve any arrival effect, and face any guardian.
      - text: "**Use** your location, your character, an equipped item, a skill or a secret. Pay once."
      - text: "**Light a menhir.** Everyone must be there, and pays its price. Set its dial afresh."
      - text: "**Pass.** Your day is over."
      - text: Between actions, those at one location may trade.
      - text: "**At night,** {x} <experience> buys one of the top {y} cards of a pool."
        x: card_price
        y: cards_seen
      - text: A point of an attribute costs {x} for each point that its pair will have, up to {y}.
        x: price_per_point
        y: highest_price
      - text: Past {x} points, each comes as a skill.
        x: points_before_skills

  reference_combat:
    kind: reference
    name: Combat
    lines:
      - &hands
        text: "Set aside any items, and draw your hand: {x}. You may discard it for one with a card fewer."
        x: opening_hand
      - text: "**Each member acts in turn:**"
      - &delays
        text: Take a <time> off each card in the line.
      - &plays
        text: >-
          Play any card, and then more while each connects a <bolt>. In panic, play the first unseen from
          your deck.
      - text: If you played none, suffer the opportunity attack and draw a card.
      - text: >-
          If the pool has reached the enemy's value, you win. If not, suffer the attack for that pool, and
          look again.
      - &refresh
        text: "**Then** each discards down to {x}, and draws a card unless in panic."
        x: hand_limit
      - text: >-
          **Escape** as you act, or when you cannot draw: lose <energy> and suffer the opportunity attack.
          The others stay.

  reference_diplomacy:
    kind: reference
    name: Diplomacy
    lines:
      - text: Avoid it if the card allows, or else pick any approach that it asks for.
      - *hands
      - text: "**Each member acts in turn:**"
      - *delays
      - *plays
      - text: >-
          If the marker is on the top slot, the stage is won: it goes back to neutral, and the turn ends.
          If not, suffer the stage's response.
      - *refresh
      - text: >-
          **Each member suffers the failure** if the marker reaches the bottom, if you walk away, or if one
          of you is dying or cannot draw.

  reference_signs:
    kind: reference
    name: Signs
    lines:
      - text: <aggression> Aggression and <empathy> empathy
      - text: <courage> Courage and <caution> caution
      - text: <practicality> Practicality and <spirituality> spirituality
      - text: <energy> Energy, <health> health, <terror> terror
      - text: <food> Food, <wealth> wealth, <reputation> reputation, <magic> magic, <experience> experience
      - text: <menhir> Menhir, <dream> dream, <time> time token
      - text: "**Keys** ask for that level of an attribute, or for that much <magic>. <free> is free."
      - text: <hit> Add a marker to the pool
      - text: <up> <down> Move the affinity; <sway> as the stage says
      - text: <draw> Draw a card
      - text: <bolt> This card may follow another of yours
      - text: "**Panic** is having more <terror> than <health>."

  save_sheet:
    kind: reference
    name: Save Sheet
    layout: save_sheet
