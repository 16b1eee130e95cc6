character.sheet:
  - file: characters.yaml
    find: you.character.attributes[attribute]
    replace: "0"
character.decks:
  - file: characters.yaml
    find: " or character == you.character"
character.any-tray:
  - file: characters.yaml
    find: " and not any_tray"
character.energy-cap:
  - file: kinds/characters.yaml
    find: "energy: {type: kept number up to health, logged: true}"
    replace: "energy: {type: kept number, logged: true}"
character.exhausted:
  - file: characters.yaml
    find: who.energy <= exhausted_at
    replace: "false"
character.panic:
  - file: characters.yaml
    find: who.terror > who.health
    replace: "false"
character.insane:
  - file: actions.yaml
    find: " + insanity_surcharge * count(party where insane(it))"
character.dying:
  - file: death.yaml
    find: rolled <= deadly_roll
    replace: "false"
character.afflictions:
  - file: characters.yaml
    find: "          - if not card.zone and not any(you.afflictions, it in copies(card)):\n              - move card to you.afflictions\n"
    replace: "          - if not card.zone and not any(you.afflictions, it in copies(card)): move card to none\n"
character.death:
  - file: death.yaml
    find: "- if not solo and any(unused_characters):"
    replace: "- if false:"
character.estate:
  - file: death.yaml
    find: "- move you.items to you.location.left_behind"
    replace: "- move you.items to none"
character.trade:
  - file: trading.yaml
    find: (who.secrets where not personal)
    replace: who.secrets
setup.start:
  - file: campaign.yaml
    find: "    - light_menhir start\n"
setup.dial:
  - file: values.yaml
    find: 9 - count(players)
    replace: "8"
setup.chapter:
  - file: campaign.yaml
    find: " and difficulty in levels"
setup.modes:
  - file: campaign.yaml
    find: "do: set mode to other"
    replace: "do: set mode to mode"
dawn.menhirs-out:
  - file: dawn.yaml
    find: "    - put_out_menhir(revealed where lit and dial == 0)\n"
dawn.locations-out:
  - file: dawn.yaml
    find: revealed where not in_range(it)
    replace: revealed where false
dawn.dials:
  - file: dawn.yaml
    find: "    - turn_dials\n"
dawn.time:
  - file: dawn.yaml
    find: "    - pass_time\n"
dawn.any-dial:
  - file: dawn.yaml
    find: "    - count_days\n"
dawn.event:
  - file: events.yaml
    find: 'card: top(event_deck)'
    replace: 'card: top(random_events)'
dawn.guardians:
  - file: guardians.yaml
    find: "      - roam guardians\n"
dawn.equip:
  - file: belongings.yaml
    find: 'needs: any(you.items)'
    replace: 'needs: false'
wyrd.caught:
  - file: dawn.yaml
    find: "          - suffer_the_wyrdness stray\n"
wyrd.last:
  - file: dawn.yaml
    find: "        - suffer_the_wyrdness everyone\n"
day.rounds:
  - file: day.yaml
    find: "- set waiting to everyone where not passed"
    replace: "- set waiting to everyone"
party.form:
  - file: day.yaml
    find: "- set party to company_of(first(waiting))"
    replace: "- set party to first(waiting)"
party.effects:
  - file: party.yaml
    find: "is: party\n    says: each member"
    replace: "is: first(party, 1)\n    says: each member"
action.explore:
  - file: actions.yaml
    find: "    do:\n      - set place.explored_on to day\n      - read place.journal\n"
    replace: "    do: set place.explored_on to day\n"
action.travel:
  - file: actions.yaml
    find: 'place: road(here, way)'
    replace: 'place: revealed - here'
action.reveal:
  - file: actions.yaml
    find: "    - reveal_around place\n"
action.arrive:
  - file: actions.yaml
    find: "    - run place.arrival\n"
action.location:
  - file: actions.yaml
    find: "- if card.action.once_a_day: card.time_tokens gains 1"
    replace: "- if false: card.time_tokens gains 1"
action.inspect:
  - file: actions.yaml
    find: "- pay_price(place.menhir.cost, times)"
    replace: "- pay_price(price = place.menhir.cost)"
action.relight:
  - file: map.yaml
    find: 'place.current.dial: full_dial'
    replace: 'place.current.dial: place.current.dial + full_dial'
action.character:
  - file: sharing.yaml
    find: 1 if it == chiefly else 0
    replace: "0"
action.cards:
  - file: actions.yaml
    find: " + party.skills + party.secrets"
night.eat:
  - file: night.yaml
    find: you.food > 0 and not you.fasting
    replace: "false"
night.energy:
  - file: night.yaml
    find: "- you.energy gains min(missing, energy_when_exhausted) if exhausted(you) else missing"
    replace: "- you.energy gains missing"
night.buy-card:
  - file: advancement.yaml
    find: top(pool, cards_seen)
    replace: top(pool, 1)
night.buy-attribute:
  - file: advancement.yaml
    find: (pair_of(attribute) + 1)
    replace: (you[attribute] + 1)
night.buy-skill:
  - file: advancement.yaml
    find: "- you[card.attribute] gains 1"
    replace: "- you[card.attribute] gains 0"
night.decks:
  - file: advancement.yaml
    find: count(you.combat_deck) > smallest_deck
    replace: "true"
night.dream:
  - file: night.yaml
    find: here.nightmare if is_bad else here.dream
    replace: here.dream
story.statuses:
  - file: actions.yaml
    find: "    do:\n      - set place.explored_on to day\n      - read place.journal\n"
    replace: "    do: set place.explored_on to day\n"
story.secrets:
  - file: belongings.yaml
    find: "      - use_up given_up\n"
    replace: "      - use_up given_up\n      - lose_secret party.secrets\n"
story.places:
  - file: map.yaml
    find: 'needs: place != place.current'
    replace: 'needs: false'
story.save:
  - file: campaign.yaml
    find: "- if chapter:"
    replace: "- if false:"
encounter.decks:
  - file: encounters.yaml
    find: "- if enemy_came_from: move enemy under enemy_came_from"
    replace: "- if enemy_came_from: move enemy to enemy_came_from"
encounter.items:
  - file: kinds/belongings.yaml
    find: " and not this.set_aside"
encounter.hand:
  - file: values.yaml
    find: 2 if party_size == 4 else 3
    replace: "3"
encounter.redraw:
  - file: encounters.yaml
    find: "- while count(you.hand) > 1:"
    replace: "- while false:"
encounter.activations:
  - file: encounters.yaml
    find: "- choose: member from yet_to_act"
    replace: "- choose: member from first(yet_to_act, 1)"
encounter.delayed:
  - file: encounters.yaml
    find: "    - count_down(line where time_tokens > 0)\n"
line.start:
  - file: encounters.yaml
    find: "    - move card to line\n"
line.first:
  - file: line.yaml
    find: you.cards_played == 0 or you.spare_bolt
    replace: you.spare_bolt
line.keys:
  - file: line.yaml
    find: 0 < last(line).keys[it] <= you[it]
    replace: 0 < last(line).keys[it]
line.bolt:
  - file: line.yaml
    find: you.cards_played == 0 or you.spare_bolt
    replace: "true"
line.cover:
  - file: line.yaml
    find: line where it == last(line) or stays_visible
    replace: line where true
line.abilities:
  - file: line.yaml
    find: "    - run card.on_play\n"
encounter.turn-end:
  - file: encounters.yaml
    find: "    - discard(count(you.hand) - hand_limit)\n"
encounter.panic:
  - file: line.yaml
    find: you.cards_played == 0 and panicking(you)
    replace: "false"
encounter.discard:
  - file: encounters.yaml
    find: " + top(you.deck, max(short, 0))"
encounter.empty-deck:
  - file: encounters.yaml
    find: dying(it) or out_of_cards
    replace: dying(it)
encounter.death:
  - file: death.yaml
    find: during(contest) or party_size > 1
    replace: "false"
encounter.reset:
  - file: encounters.yaml
    find: player.deck + player.hand + player.discard
    replace: player.deck + player.hand
combat.traits:
  - file: line.yaml
    find: fast in enemy.traits
    replace: "false"
combat.idle:
  - file: combat.yaml
    find: you in party and you.cards_played == 0
    replace: "false"
combat.win:
  - file: combat.yaml
    find: pool >= enemy.value
    replace: pool > enemy.value
combat.attack:
  - file: combat.yaml
    find: enemy.attacks[pool]
    replace: enemy.attacks[0]
combat.shortfall:
  - file: combat.yaml
    find: "      - discard short\n"
combat.escape:
  - file: combat.yaml
    find: "- if escape_costs_the_dying or not dying(you):"
    replace: "- if false:"
combat.craftable:
  - file: belongings.yaml
    find: top(item_deck where craftable)
    replace: top(item_deck)
diplomacy.avoid:
  - file: diplomacy.yaml
    find: "      - set enemy.avoided to true\n"
diplomacy.approach:
  - file: diplomacy.yaml
    find: "    do:\n      - choose_approach\n      - next_stage\n"
    replace: "    do: next_stage\n"
diplomacy.track:
  - file: line.yaml
    find: stage.sway[it]
    replace: "1"
diplomacy.stage:
  - file: diplomacy.yaml
    find: "- if persuaded:"
    replace: "- if false:"
diplomacy.response:
  - file: diplomacy.yaml
    find: "- suffer stage.response"
    replace: "- brace"
diplomacy.fail:
  - file: diplomacy.yaml
    find: affinity == -enemy.slots_below
    replace: "false"
diplomacy.escape:
  - file: diplomacy.yaml
    find: 'action: retreat'
    replace: 'action: trade'
example.combat:
  - file: line.yaml
    find: " * max(1, last(line).multiplier[it])"
example.diplomacy:
  - file: line.yaml
    find: " or you.spare_bolt"
