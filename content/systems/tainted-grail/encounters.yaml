# What combat and diplomacy share. Either ends by aborting `contest`.
state:
  #: The encounter in hand.
  enemy: combat or diplomacy
  enemy_came_from: zone
  yet_to_act: group
  #: The member whose activation it is.
  active_character: player

terms:
  #: The top of that deck or, if the chapter uses none of it, its easiest card.
  next_encounter(cards is list of encounter):
    top(first(lowest(cards, difficulty), 1) + (encounter_pile where it in cards))
  fighting:
    is: enemy is combat
    says: you are in combat

effects:
  #: Plays the next encounter of a deck, such as `green`.
  meet(cards is list of encounter):
    needs: any(cards)
    says: "draw a {{ cards.id }} encounter"
    do: encounter next_encounter(cards)

  witness(card is happening) gives outcome:
    - introduce card
    - if card in encounter_pile: move card under encounter_pile
    - run card.effect
    - set result to won

  introduce(card is encounter):
    - reveal card
    - say: "Encounter: {{ card }}.{{ ' ' ~ card.flavor if card.flavor }}"

  start_the_line(card is combat or diplomacy):
    - introduce card
    - set: {enemy: card, enemy_came_from: card.zone, party.out_of_cards: false}
    - move card to line

  contest:
    - if fighting: force_escapes
    - prepare by leader
    - force_escapes
    - phase draw_opening_hand for party
    - join_battle by leader
    - while any(party): encounter_turn

  #: Asks only if there is an item to set aside, or a way to avoid it.
  prepare:
    - offer: preparation
      ask: "You face {{ enemy }}."
      pass: Begin
      again: true

  draw_opening_hand:
    - shuffle (you.combat_deck if fighting else you.diplomacy_deck) into you.deck
    - move top(you.deck, opening_hand) to you.hand
    - while count(you.hand) > 1:
        - let fewer: count(you.hand) - 1
        - choices:
            - id: keep
              text: Keep this hand
              prefer: 1
              do: return
            - id: redraw
              text: "Discard it, and draw {{ fewer | plural('card') }}"
              do:
                - move you.hand to you.discard
                - move top(you.deck, fewer) to you.hand
          ask: "{{ you }} draws {{ you.hand | listed }}."

  #: The instant at which hands are drawn and the first turn is about to start.
  join_battle:

  encounter_turn:
    - set yet_to_act to party
    - while any(yet_to_act):
        - choose: member from yet_to_act by leader
          ask: Who acts next?
        - yet_to_act loses member
        - activation by member
    - phase refresh_hand for party
    - force_escapes

  activation:
    - set: {active_character: you, you.cards_played: 0, you.spare_bolt: false}
    - count_down(line where time_tokens > 0)
    - force_escapes
    - play_cards
    - if fighting: trade_blows
      else: hear_the_answer

  refresh_hand:
    - discard(count(you.hand) - hand_limit)
    - if not panicking(you): draw

  force_escapes:
    - let forced: party where dying(it) or out_of_cards
    - if any(forced) and not fighting: walk_away
    - phase escape for forced

  #: Puts every card back where it belongs.
  clear_the_line:
    needs: enemy
    do:
      - take_off_the_line(line - enemy)
      - for each player in players:
          - move: player.deck + player.hand + player.discard
            to: player.combat_deck if fighting else player.diplomacy_deck
      - if enemy_came_from: move enemy under enemy_came_from
        else: move enemy to none
      - set: {players.items.set_aside: false, players.secrets.set_aside: false}
      - set: {enemy: none, active_character: none, damage_coming: 0}

  #: What the hand cannot meet comes off the deck.
  discard:
    override: true
    needs: cards > 0
    payable: count(you.hand + you.deck) >= cards
    do:
      - let short: cards - count(you.hand)
      - choose: unwanted from you.hand
        count: cards
        ask: "{{ you }} must discard. Which card?"
      - discard_card(unwanted + top(you.deck, max(short, 0)))

  #: Having to draw from an empty deck forces an escape.
  run_out_of_cards:
    override: true
    needs: enemy and you in party and not you.out_of_cards
    log: "{{ you }} has no cards left to draw."
    do: set you.out_of_cards to true

rules:
  set_item_aside:
    action: preparation
    with: {card: gear_of(party)}
    text: "Set {{ card }} aside for this encounter"
    prefer: -1
    do: set card.set_aside to true
