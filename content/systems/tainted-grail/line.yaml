# A new card's bonuses meet the keys of the last card in the line.
state:
  #: The last card's keys that the active character can connect, magic included.
  open_keys: list of key

terms:
  uncovered: line where it == last(line) or stays_visible
  keys_within_reach: >-
    ([aggression, courage, practicality, empathy, caution, spirituality, magic]
    where 0 < last(line).keys[it] <= you[it]) + free
  #: The open keys that meet a bonus on this card, with or without the magic one.
  joins(card is line_card, with_magic is flag):
    open_keys where any(card.bonuses[it]) and (with_magic or it != magic)
  #: How many of one bonus these keys give.
  yield_of(card is line_card, keys is list of key, bonus):
    sum(keys, count(card.bonuses[it] where it == bonus) * max(1, last(line).multiplier[it]))
  #: The markers, or the slots of affinity, that these keys give.
  progress(card is line_card, keys is list of key): >-
    yield_of(card, keys, hit) if fighting
    else yield_of(card, keys, up) - yield_of(card, keys, down)
    + sum(keys, yield_of(card, it, sway) * stage.sway[it])
  may_follow(card is line_card, with_magic is flag):
    you.cards_played == 0 or you.spare_bolt or any(joins(card, with_magic), bolt in card.bonuses[it])
  #: One copy of each card in your hand.
  different_cards: you.hand as card where card == first(you.hand where name == card.name)
  playing_blind: you.cards_played == 0 and panicking(you)
  may_play_from_hand:
    not playing_blind and not (fast in enemy.traits and you.cards_played >= cards_against_fast)
  clinched: beaten if fighting else persuaded and enemy.stage_number == count(stages)
  #: Retreat is not offered then, so one with nothing more to play is not asked.
  won_if_you_stop: clinched and you.cards_played > 0
  connected(key):
    is: count(line where key in connections)
    says: "the number of connected {{ key }} keys in the line"

rules:
  play_card:
    action: play
    if: may_play_from_hand and may_follow(card, false)
    with:
      card: different_cards
      gives: progress(card, joins(card, false))
    text: "Play {{ card }} ({{ gives | signed }})"
    prefer: urge_to_play(gives)
    do: play(card, with_magic = false)

  play_with_magic:
    action: play
    if: magic in open_keys and may_play_from_hand and any(card.bonuses.magic) and may_follow(card, true)
    with:
      card: different_cards
      gives: progress(card, joins(card, true))
      price: last(line).keys.magic
    text: "Play {{ card }}, paying {{ price }} magic for {{ card.bonuses.magic | listed }} ({{ gives | signed }})"
    prefer: urge_to_play(gives) - (5 if you.magic > spare_magic else 100)
    do: play(card, with_magic = true)

  play_blind:
    action: play
    if: playing_blind
    text: Play the top card of your deck, unseen
    prefer: 1
    do:
      - if not any(you.deck): run_out_of_cards
      - for each card in top(you.deck, 1):
          - reveal card
          - let with_magic: false
          - may: set with_magic to true
            ask: "It is {{ card }}. Pay magic for {{ card.bonuses.magic | listed }}?"
            if: magic in joins(card, true)
          - play(card, with_magic)

effects:
  play_cards:
    - while you in party:
        - set open_keys to keys_within_reach
        - if playing_blind:
            - offer: [play, retreat]
              ask: "{{ you }} is panicking."
          else:
            - offer: [play, retreat]
              ask: >-
                {{ you }} against {{ enemy }}: {% if enemy.value %}{{ enemy.markers }} of
                {{ enemy.value }} markers{% else %}affinity {{ enemy.marker }} of
                {{ enemy.slots_above }}{% endif %}.
              pass: End your activation
              as: acted
            - if not acted: return
        - force_escapes

  #: Adds a card to the line, and resolves its bonuses and then its `on_play`.
  play(card is line_card, with_magic is flag):
    - let keys: joins(card, with_magic)
    - let covered: last(line)
    - let gives: progress(card, keys)
    - let draws: yield_of(card, keys, draw)
    - move card to line
    - say: "{{ you }} plays {{ card }}."
    - set: {card.connections: keys, you.spare_bolt: false}
    - you.cards_played gains 1
    - if magic in keys: you.magic loses covered.keys.magic
    - set: {covered.time_tokens: 0, covered.charges: 0}
      if: covered is line_card and not covered.stays_visible
    - if fighting: add_markers gives
      else: move_affinity gives
    - draw draws
    - if card.delayed: set card.time_tokens to card.delay
    - run card.on_play

  count_down(card is line_card):
    needs: card.time_tokens > 0
    do:
      - card.time_tokens loses 1
      - if card.time_tokens == 0:
          - say: "The time token comes off {{ card }}."
          - run: card.delayed
            by: card.owner if delay_serves_the_owner and card.owner in party else you

  remove_last_card:
    needs: last(line) is line_card
    says: remove the last card from the line
    do:
      - say: The last card is taken off the line.
      - take_off_the_line last(line)

  take_off_the_line(card is line_card):
    - set: {card.time_tokens: 0, card.charges: 0}
    - move card to card.owner.discard

  gain_bolt:
    says: play your next card without a <bolt>
    do: set you.spare_bolt to true

  gain_charges(amount):
    says: "put {{ amount | plural('charge') }} on this card"
    do: this.charges gains amount

  spend_charges(amount):
    needs: this.charges >= amount
    says: "spend {{ amount | plural('charge') }}"
    do: this.charges loses amount
