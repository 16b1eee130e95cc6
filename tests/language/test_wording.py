"""Steps, conditions and abilities against the words that they should come to."""

# ruff: noqa: E501  (a case reads best unbroken)

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablewright.language.phrases import built_in_phrases
from tablewright.pack.faces import card_text, check_wording, wording_of
from tablewright.pack.loader import load_pack

SYSTEM = """\
extends: [common]
state:
  paid: {type: flag}
  sworn: {type: flag, name: Sworn to the Ferry}
  coins: {type: number, start: 2}
  food: {type: number}
  day: {type: number}
  tide: {type: choice, of: [low, high]}
  bell: {type: parts, parts: 5, name: The Drowned Bell}
kinds:
  player:
    fields:
      health: {type: number, start: 30}
      gold: {type: number, start: 0}
  champion:
    fields:
      offense: {type: number, default: 1}
      defense: {type: number, default: 1}
      alignment: {type: choice, of: [good, evil], default: good}
      keywords: {type: list, of: [airborne, blitz, first_strike], optional: true}
      wounds: {type: number, start: 0}
      expended: {type: flag, start: false}
      can_block: {type: flag, start: true}
  token: {like: champion}
zones:
  in_play: {for_each: player, holds: champion, in_play: true}
  market: {}
terms:
  champions: {is: players.in_play, says: each champion}
  allies: {is: you.in_play, says: champions you control}
  a_champion: {pick: champions, says: "target champion{{ where }}"}
  a_rival: {pick: others, says: an opponent}
  a_relic: {pick: market}
  best:
    takes:
      quality: {type: number, about: player}
    is: max(players, quality(it))
    says: "the best {{ quality }} in the party"
  anyone:
    takes:
      test: {type: flag, about: player}
    is: any(players, test(it))
    says: "{{ 'no' if negated else 'any' }} player {{ test }}"
  is_hurt:
    takes: {who: champion}
    is: who.wounds > 0
    says: "{{ who }} is hurt"
  can_beat:
    takes: {who: champion, other: champion}
    is: >-
      who.offense >= other.defense - other.wounds and other.offense < who.defense - who.wounds
      and who.can_block and not who.expended
  is_strong:
    takes: {who: champion}
    is: who.offense >= 5
effects:
  damage:
    takes:
      amount: number
      to: [champion, player]
      from: {type: card, default: this}
    says: "deal {{ amount }} damage to {{ to }}"
    log: "{{ to }} takes {{ amount }} damage."
  break:
    takes: {champion: champion}
  enter_play:
    takes: {champion: champion}
    says: "put {{ champion }} into play"
    log: "{{ champion }} enters play."
  hit:
    takes: {attacker: champion, defender: champion}
  lure:
    takes: {to: champion, from: champion}
    log: "{{ from }} lures {{ to }}."
  rob:
    takes: {from: player}
    says: "rob {{ from }}"
  scry:
    takes:
      cards: {type: number, default: 1}
      pile: {type: zone, default: draw_pile}
    says: "look at the top {{ cards ~ ' cards' if cards > 1 else 'card' }} of {{ pile }}"
  boost:
    takes: {who: champion, amount: number}
    says: "give {{ who }} {{ amount | signed }} offense this turn"
  hasten:
    takes: {who: champion}
    says: "give {{ who }} blitz this turn"
  tax:
    says: "{{ by or 'everyone' }} must pay the toll"
  upkeep: {says: ""}
  lay:
    takes: {card: card, face_down: flag}
    says: "lay {{ card }}"
  fetch:
    takes: {card: card}
    says: "fetch {{ card }}{{ ' (' ~ card.id ~ ')' if card.id }}"
  run_turn:
    do:
      - offer: main
moments:
  tribute:
    when: enter_play
    if: champion == this
    says: "**Tribute:** {{ do }}"
  haunt:
    when: turn
    from: discard
    says: "**Haunt:** {{ do }}"
  dawn:
    before: turn
    says: "At dawn, {{ do }} *(Before anyone acts.)*"
  power:
    action: main
    says: "{{ cost }} → {{ do }}"
cards:
  wolf: {kind: token}
journal:
  book:
    paragraphs:
      hymn: {end: back}
      psalm: {end: back}
"""

STEPS = [
    ("[create: champions]", "Create a copy of each champion."),
    ("[{offer: main, pass: Done, again: true}]", "You may take a main action again and again."),
    (
        "[{offer: main, again: coins > 0}]",
        "Take a main action again and again, while you have at least 1 coin.",
    ),
    ("[fetch: last(market)]", "Fetch the last card in the market."),
    ("[fetch: top(market)]", "Fetch the top card of the market."),
    ("[fetch: first(you.deck)]", "Fetch the bottom card of your deck."),
    ("[fetch: wolf]", "Fetch Wolf (wolf)."),
    ("[fetch: this]", "Fetch this champion."),
    (
        "[break: 'a_champion where not can_beat(it, this)']",
        "Break target champion that cannot beat this champion.",
    ),
    ("[gain: {coins: 2}]", "Gain 2 coins."),
    ("[gain: {coins: 1, food: 2}]", "Gain 1 coin and 2 food."),
    ("[gain: {coins: 2}, lose: {you.health: 1}]", "Gain 2 coins and lose 1 health."),
    ("[gain: {coins: -1}]", "Lose 1 coin."),
    ("[gain: {day: 1}]", "Increase the day by 1."),
    ("[set: {paid: true}, set: {sworn: false}]", "Mark Paid and unmark Sworn to the Ferry."),
    ("[set: {tide: high}]", "Set the tide to high."),
    ("[mark: {bell: 1}]", "Mark part 1 of The Drowned Bell."),
    ("[unmark: {bell: [1, 2]}]", "Unmark parts 1 and 2 of The Drowned Bell."),
    ("[lose: {others.health: 2}]", "Each other player loses 2 health."),
    ("[read: book.psalm]", "Read paragraph 2."),
    ("[draw: 2, discard: 1]", "Draw 2 cards, then discard a card."),
    (
        "[draw, break: a_champion, gain: {coins: 1}]",
        "Draw a card. Break target champion. Gain 1 coin.",
    ),
    ("[{draw: 2, by: a_rival}]", "An opponent draws 2 cards."),
    ("[{scry: 2, by: a_rival}]", "An opponent looks at the top 2 cards of their deck."),
    ("[scry, upkeep]", "Look at the top card of your deck."),
    (
        "[scry: count(allies)]",
        "Look at the top X cards of your deck, where X is the number of champions you control.",
    ),
    ("[tax, {tax: , by: a_rival}]", "Everyone must pay the toll. An opponent must pay the toll."),
    ('[{draw: 1, says: ""}, {discard: 1, says: forget something}]', "Forget something."),
    ("[{draw: 1, says: Time passes.}, discard]", "Time passes. Discard a card."),
    (
        "[damage: {amount: 2, to: a_champion}, break: that]",
        "Deal 2 damage to target champion, then break it.",
    ),
    (
        "[damage: {amount: this.offense, to: a_rival}]",
        "Deal damage equal to this champion's offense to an opponent.",
    ),
    (
        "[damage: {amount: count(you.hand), to: champions}]",
        "Deal damage to each champion equal to the number of cards in your hand.",
    ),
    (
        "[draw: count(champions where alignment == evil)]",
        "Draw cards equal to the number of evil champions.",
    ),
    ("[gain: {you.health: 2 * count(allies)}]", "Gain 2 health for each champion you control."),
    ("[gain: {coins: 3 if paid else 1}]", "Gain 1 coin, or 3 instead if you have marked Paid."),
    (
        "[gain: {coins: best(gold) / 2}]",
        "Gain coins equal to half the best gold in the party (rounded down).",
    ),
    (
        "[{roll: 2, as: total}, gain: {coins: total}]",
        "Roll 2 dice. Gain coins equal to the result.",
    ),
    (
        "[let: {n: count(you.hand)}, {move: you.hand, to: you.discard}, draw: n]",
        "Let X be the number of cards in your hand. Put your hand into your discard pile. Draw X cards.",
    ),
    (
        "[let: {n: count(you.hand)}, draw: n]",
        "Draw cards equal to the number of cards in your hand.",
    ),
    ("[break: a_champion where offense <= 3]", "Break target champion with offense 3 or less."),
    (
        "[break: a_champion where alignment == evil and owner != you and blitz not in keywords]",
        "Break target evil champion an opponent controls without blitz.",
    ),
    (
        "[break: a_champion where it != this and expended]",
        "Break another target expended champion.",
    ),
    (
        "[break: a_champion where it is token or offense > defense]",
        "Break target champion that is a token or with offense greater than its defense.",
    ),
    (
        "[break: a_champion where not is_hurt(it) and is_strong(it)]",
        "Break target champion with offense 5 or more that is not hurt.",
    ),
    (
        "[break: champions - this where it is not token and owner == you]",
        "Break each other non-token champion you control.",
    ),
    (
        "[break: allies where first_strike in keywords and defense < 3]",
        "Break champions you control with first strike and defense 2 or less.",
    ),
    ("[break: 'highest(champions, offense)']", "Break each champion with the highest offense."),
    (
        "[break: champions where alignment == this.alignment]",
        "Break each champion whose alignment is this champion's alignment.",
    ),
    ("[destroy: a_relic]", "Remove a relic from the game."),
    (
        "[boost: {who: a_champion, amount: 2}, hasten: that]",
        "Give target champion +2 offense and blitz this turn.",
    ),
    (
        "[{modify: a_champion, gain: {offense: 2}, until: turn}]",
        "Target champion gets +2 offense until the end of the turn.",
    ),
    (
        "[{modify: allies, gain: {offense: 1, defense: -1, keywords: blitz}, until: turn}]",
        "Champions you control get +1 offense and −1 defense and have blitz until the end of the turn.",
    ),
    (
        "[{modify: this, set: {can_block: false}, gain: {offense: count(you.hand)}}]",
        "This champion gets +X offense and cannot block, where X is the number of cards in your hand.",
    ),
    ("[set: {this.expended: true}]", "This champion becomes expended."),
    ("[may: [draw]]", "You may draw a card."),
    (
        "[{may: [draw, gain: {coins: 1}], cost: {you.gold: 1}, else: [discard]}]",
        "You may pay 1 gold. If you do, draw a card, then gain 1 coin. If you don't, discard a card.",
    ),
    ("[may: [{modify: this, gain: {offense: 1}}]]", "You may have this champion get +1 offense."),
    ("[{may: [draw], by: a_rival}]", "An opponent may have you draw a card."),
    (
        "[choices: [do: [draw: 2], {cost: {coins: 1}, do: [break: this]}, {if: paid, do: [discard]}], draw]",
        "Choose one:\n• Draw 2 cards.\n• Pay 1 coin: Break this champion.\n• If you have marked Paid, discard a card.\nDraw a card.",
    ),
    (
        "[{if: coins >= 2, then: [draw, discard], else: [gain: {coins: 1}]}]",
        "If you have at least 2 coins, draw a card, then discard a card. Otherwise, gain 1 coin.",
    ),
    ("[{if: paid, then: [upkeep], else: [draw]}]", "If you have not marked Paid, draw a card."),
    (
        "[{if: paid, then: [{if: sworn, then: [draw]}, discard]}]",
        "If you have marked Paid, if you have marked Sworn to the Ferry, draw a card; then discard a card.",
    ),
    ("[{for_each: p, in: players, do: [{draw: 1, by: p}]}]", "Each player draws a card."),
    (
        "[{for_each: p, in: others, do: [{discard: 1, by: p}, {draw: 1, by: p}]}]",
        "Each other player discards a card, then draws a card.",
    ),
    (
        "[{for_each: c, in: allies, do: [damage: {amount: c.offense, to: c}]}]",
        "For each champion you control, deal damage equal to its offense to it.",
    ),
    ("[{for_each: c, in: allies, do: [draw]}]", "Draw a card for each champion you control."),
    ("[{repeat: 2, do: [draw, discard]}]", "Do this twice: draw a card, then discard a card."),
    ("[{repeat: 3, do: [gain: {coins: 1}]}]", "Gain 1 coin 3 times."),
    (
        "[{choose: c, from: you.hand, at_most: 2}, {move: c, to: you.deck, at: bottom}]",
        "Choose up to 2 cards in your hand. Put them on the bottom of your deck.",
    ),
    (
        "[{choose: c, from: market, by: chance}, {move: c, to: you.hand}]",
        "Choose a card in the market at random. Put it into your hand.",
    ),
    (
        "[{reveal: 'top(draw_pile, 3)', to: you}, shuffle: draw_pile]",
        "Look at the top 3 cards of your deck, then shuffle your deck.",
    ),
    ("[{create: wolf, in: you.in_play}]", "Put a Wolf into play."),
    (
        "[{share: 4, among: champions, do: [damage: {amount: share, to: it}]}]",
        "Deal 4 damage divided in any way among champions.",
    ),
    ("[win: you]", "You win the game."),
    ("[{if: is_hurt(this), then: [break: this]}]", "If this champion is hurt, break it."),
    (
        "[hasten: this, boost: {who: this, amount: -1}]",
        "Give this champion blitz and -1 offense this turn.",
    ),
    (
        "[break: a_champion, break: this, hasten: that]",
        "Break target champion. Break this champion. Give that champion blitz this turn.",
    ),
    ("[end: defeat]", "You lose the game."),
]

CONDITIONS = [
    ("anyone(health >= 2)", "any player has at least 2 health"),
    ("not anyone(health >= 2)", "no player has at least 2 health"),
    ("count(bell) >= 2", "you have at least 2 parts of The Drowned Bell"),
    ("count(bell) == 0", "you have no parts of The Drowned Bell"),
    ("2 in bell", "you have part 2 of The Drowned Bell"),
    ("2 not in bell and paid", "you do not have part 2 of The Drowned Bell and have marked Paid"),
    ("not paid", "you have not marked Paid"),
    ("not (paid or sworn)", "you have not marked Paid and have not marked Sworn to the Ferry"),
    ("paid and coins >= 2", "you have marked Paid and have at least 2 coins"),
    (
        "paid and (sworn or food > 1)",
        "you have marked Paid, and either you have marked Sworn to the Ferry or you have more than 1 food",
    ),
    ("not coins >= 2", "you have fewer than 2 coins"),
    ("food < 3", "you have less than 3 food"),
    ("coins == 0", "you have no coins"),
    ("coins > 0", "you have at least 1 coin"),
    ("3 <= day", "the day is 3 or more"),
    ("tide != high", "the tide is not high"),
    ("tide in [low, high]", "the tide is low or high"),
    ("coins > food", "you have more coins than food"),
    ("you.gold < next_player.gold", "you have less gold than the next player"),
    ("times(damage, to == this) > 0", "this champion took damage this turn"),
    ("you.health <= 10", "you have at most 10 health"),
    ("best(health) >= 2", "the best health in the party is 2 or more"),
    ("any(allies where expended)", "you control an expended champion"),
    ("not any(you.hand)", "there are no cards in your hand"),
    ("count(allies) >= 3", "you control at least 3 champions"),
    ("count(market) > 1", "there is more than 1 card in the market"),
    ("all(allies, offense >= 2)", "the offense of each champion you control is 2 or more"),
    ("not all(champions, alignment == good)", "there is a non-good champion"),
    ("any(players, gold >= 3)", "there is a player with at least 3 gold"),
    (
        "this.offense > 3 and not this.can_block",
        "this champion's offense is 4 or more and this champion cannot block",
    ),
    ("blitz in this.keywords", "this champion has blitz"),
    ("not is_hurt(this)", "this champion is not hurt"),
    ("this.owner != you", "an opponent controls this champion"),
    ("active_player == you", "you are the active player"),
    ("wolf in you.in_play", "you have Wolf"),
    ("times(draw, actor == you) == 0", "you did not draw cards this turn"),
    ("during(turn)", "it is during the turn"),
    ("sum(allies, offense) >= 10", "the total offense of champions you control is 10 or more"),
]

ABILITIES = [
    ("{modify: you, gain: {health: 3}}", "You get +3 health."),
    (
        "{when: lay, if: face_down, do: [draw]}",
        "When a player lays a card, if it is face down, draw a card.",
    ),
    ("{when: tribute, do: [draw: 2]}", "**Tribute:** Draw 2 cards."),
    (
        "{when: tribute, if: coins >= 2, limit: 1, do: [draw]}",
        "**Tribute:** If you have at least 2 coins, draw a card. Do this only once each turn.",
    ),
    (
        "{when: tribute, cost: {coins: 1}, do: [draw]}",
        "**Tribute:** You may pay 1 coin. If you do, draw a card.",
    ),
    ("{when: dawn, do: [draw]}", "At dawn, draw a card. *(Before anyone acts.)*"),
    (
        "{when: power, cost: {coins: 1, break: this}, do: [draw]}",
        "Pay 1 coin and break this champion → Draw a card.",
    ),
    ("{when: tribute, says: Does a trick., do: [draw]}", "Does a trick."),
    ('{when: tribute, says: "On arrival, {{ do }}", do: [draw]}', "On arrival, draw a card."),
    ("{when: damage, if: to == this, do: [draw]}", "When this champion takes damage, draw a card."),
    (
        "{when: damage, if: source == this and to is player, do: [{discard: 1, by: to}]}",
        "When this champion deals damage to a player, that player discards a card.",
    ),
    (
        "{when: damage, if: to == this and amount >= 3, from: discard, do: [draw]}",
        "When this champion takes damage, if the amount is 3 or more, draw a card. This works only from your discard pile.",
    ),
    (
        "{when: enter_play, if: champion != this and champion.owner == you, do: [hasten: champion]}",
        "When another champion you control enters play, give it blitz this turn.",
    ),
    (
        "{when: draw, if: actor != you, do: [gain: {coins: 1}]}",
        "When another player draws cards, gain 1 coin.",
    ),
    (
        "{when: hit, if: defender == this, do: [break: attacker]}",
        "When a champion hits this champion, break the attacker.",
    ),
    (
        "{when: lure, do: [break: to, hasten: from]}",
        "When a champion lures a champion, break the second champion, then give the first champion blitz this turn.",
    ),
    (
        "{when: rob, do: [{draw: 1, by: from}]}",
        "When a player robs a player, the second player draws a card.",
    ),
    ("{when: haunt, do: [draw]}", "**Haunt:** Draw a card."),
    (
        "{when: haunt, from: hand, do: [draw]}",
        "**Haunt:** Draw a card. This works only from your hand.",
    ),
    (
        "{modify: this, gain: {defense: unmodified(this.offense)}}",
        "This champion gets +X defense, where X is this champion's base offense.",
    ),
    (
        "{before: damage, if: to == this, do: [lose: {amount: 1}]}",
        "Before this champion takes damage, reduce the amount by 1.",
    ),
    (
        "{before: damage, if: to == you, text: Duck, do: [abort: damage]}",
        "Before you take damage, you may prevent it.",
    ),
    (
        "{instead_of: draw, if: actor == you, do: [scry]}",
        "If you would draw cards, instead look at the top card of your deck.",
    ),
    ("{before: turn, if: actor == you, do: [draw]}", "At the start of your turn, draw a card."),
    ("{when: turn, do: [discard]}", "At the end of each turn, discard a card."),
    (
        "{modify: allies - this, gain: {offense: 1, keywords: blitz}}",
        "Other champions you control get +1 offense and have blitz.",
    ),
    (
        "{modify: this, if: you.health < 10, gain: {keywords: [airborne, blitz]}}",
        "While you have less than 10 health, this champion has airborne and blitz.",
    ),
    (
        "{action: main, cost: {you.gold: 1}, if: paid, limit: 2, do: [draw]}",
        "**Pay 1 gold:** Draw a card. Use this only if you have marked Paid. Do this only twice each turn.",
    ),
    (
        "{action: main, with: {c: allies}, do: [break: c]}",
        "**Main:** Break a champion you control.",
    ),
    (
        "{action: main, with: {c: allies}, cost: {you.gold: c.offense}, do: [hasten: c]}",
        "**Main:** Choose a champion you control. Pay gold equal to its offense. Give it blitz this turn.",
    ),
]


def as_steps(steps):
    return f"{{when: draw, do: {steps}}}"


def as_condition(condition):
    return f"{{when: draw, if: {json.dumps(condition)}}}"


EVERY_ABILITY = [
    *(as_steps(steps) for steps, _ in STEPS),
    *(as_condition(condition) for condition, _ in CONDITIONS),
    *(ability for ability, _ in ABILITIES),
]


def pack_with(folder, abilities, more=""):
    """The system, with a champion for each ability, whose id is its place in the list."""
    cards = (f"  c{n}: {{kind: champion, abilities: [{a}]}}\n" for n, a in enumerate(abilities))
    (folder / "pack.yaml").write_text(f"format: 1\ntitle: Test\n{SYSTEM}{more}", "utf-8")
    (folder / "cards.yaml").write_text(f"cards:\n{''.join(cards)}", "utf-8")
    pack = load_pack(folder)
    assert pack.blockers == ()
    return pack


@pytest.fixture(scope="module")
def worded(tmp_path_factory):
    pack = pack_with(tmp_path_factory.mktemp("pack"), EVERY_ABILITY)
    yield (
        wording_of(pack),
        {a: pack.cards[f"c{n}"].abilities[0] for n, a in enumerate(EVERY_ABILITY)},
    )
    assert check_wording(pack) == ()


@pytest.mark.parametrize(("steps", "words"), STEPS)
def test_steps(worded, steps, words):
    wording, abilities = worded
    assert wording.steps(abilities[as_steps(steps)].do) == words


@pytest.mark.parametrize(("condition", "words"), CONDITIONS)
def test_conditions(worded, condition, words):
    wording, abilities = worded
    assert wording.condition(abilities[as_condition(condition)].condition) == words


@pytest.mark.parametrize(("ability", "words"), ABILITIES)
def test_abilities(worded, ability, words):
    wording, abilities = worded
    assert wording.ability(abilities[ability]) == words


def test_a_cost_is_a_label_and_a_value_is_a_noun(tmp_path):
    ability = "{action: main, cost: {coins: 2, food: 1, discard: 1}, prefer: count(you.hand) + 1}"
    pack = pack_with(tmp_path, [ability])
    (action,), wording = pack.cards["c0"].abilities, wording_of(pack)
    assert wording.cost(action.cost) == "Pay 2 coins and 1 food and discard a card"
    assert wording.value(action.prefer) == "the number of cards in your hand plus 1"


def test_a_pack_restyles_phrases(tmp_path):
    phrases = """phrases:
      until: {says: "{{ change }} this {{ effect }}"}
      action_with_cost: {says: "{{ cost }} → {{ do }}"}
      pay: {says: "spend {{ what }}"}
    """
    ability = (
        "{action: main, cost: {coins: 1}, do: [{modify: this, gain: {offense: 2}, until: turn}]}"
    )
    pack = pack_with(tmp_path, [ability], phrases)
    expected = "Spend 1 coin → This champion gets +2 offense this turn."
    assert card_text(pack, pack.cards["c0"]) == expected


def test_faulty_phrases_are_reported_and_the_built_in_ones_stand(tmp_path):
    phrases = """phrases:
      gian: {says: get}
      gain: {says: "get {{ waht }}"}
      lose: {says: "{{ what - 1 }}"}
    """
    pack = pack_with(
        tmp_path, ["{when: tribute, do: [gain: {coins: 2}, lose: {food: 1}]}"], phrases
    )
    assert card_text(pack, pack.cards["c0"]) == "**Tribute:** Gain 2 coins and lose 1 food."
    first = SYSTEM.count("\n") + 4
    found = check_wording(pack)
    assert [finding.where.line for finding in found] == [first, first + 1, first + 2]
    assert [finding.hint for finding in found[:2]] == [
        "Did you mean 'gain'?",
        "Did you mean 'what'?",
    ]


@pytest.mark.parametrize("says", ["", "§"])
def test_every_word_is_the_packs_own_or_a_phrase(tmp_path, says):
    phrases = "".join(f'  "{id_}": {{says: "{says}"}}\n' for id_ in built_in_phrases())
    pack = pack_with(tmp_path, EVERY_ABILITY, f"phrases:\n{phrases}")
    wording, own = wording_of(pack), (SYSTEM + "".join(EVERY_ABILITY)).lower()
    own += "".join(path.read_text().lower() for path in pack.folders[-1].glob("*.yaml"))
    for card in pack.cards.values():
        for ability in card.abilities:
            text = f"{wording.ability(ability)} {wording.steps(getattr(ability, 'do', ()))}"
            words = "".join(c if c.isalpha() else " " for c in text.lower()).split()
            assert [word for word in words if word not in own] == []


def test_names_stay_as_typed_in_markdown(tmp_path):
    (tmp_path / "more.yaml").write_text("cards: {star: {kind: token, name: '*Star* _x_'}}")
    pack = pack_with(tmp_path, [as_steps("[break: star]")])
    assert wording_of(pack).steps(pack.cards["c0"].abilities[0].do) == r"Break \*Star\* \_x\_."


def test_words_that_double_at_each_step_are_refused(tmp_path):
    lets = ", ".join(f"let: {{n{n + 1}: n{n} + n{n}}}" for n in range(60))
    pack = pack_with(tmp_path, [as_steps(f"[let: {{n0: coins}}, {lets}, draw: n60]")])
    assert card_text(pack, pack.cards["c0"]) == ""
    assert [f.message for f in check_wording(pack)] == ["This is too long to put into words."]


_CONDITIONS = st.recursive(
    st.sampled_from([f"({condition})" for condition, _ in CONDITIONS]),
    lambda inner: (
        st.builds("(not {})".format, inner)
        | st.builds("({} {} {})".format, inner, st.sampled_from(["and", "or"]), inner)
    ),
    max_leaves=5,
)


@settings(max_examples=8)
@given(st.lists(_CONDITIONS, min_size=15, max_size=15))
def test_negation_changes_the_words_and_twice_restores_them(tmp_path_factory, conditions):
    forms = [form.format(c) for c in conditions for form in ("{}", "not {}", "not (not {})")]
    pack = pack_with(tmp_path_factory.mktemp("pack"), map(as_condition, forms))
    wording = wording_of(pack)
    tests = [pack.cards[f"c{n}"].abilities[0].condition for n in range(len(forms))]
    for plain, negated, restored in zip(tests[::3], tests[1::3], tests[2::3], strict=True):
        assert wording.condition(plain) == wording.condition(restored) != wording.condition(negated)
        assert wording.condition(plain, negated=True) == wording.condition(negated)
        assert "not the case" not in wording.condition(negated)
