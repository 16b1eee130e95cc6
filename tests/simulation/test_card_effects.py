"""A card is judged by what getting it does, and not by who gets it."""

import random
from collections import Counter

import pytest

from tablewright import simulate
from tablewright.cli import main
from tablewright.playtest.simulation import workers
from tablewright.playtest.simulation.cards import Judgement, least_effects, verdict_on
from tablewright.playtest.simulation.effects import (
    Effect,
    beside_usual,
    count_draws,
    effect_of,
    pools_of,
)
from tablewright.playtest.simulation.holdings import Draw
from tablewright.playtest.simulation.wording import blind_spot, shown

TABLE = """
extends: [common]
kinds:
  player: {fields: {points: {type: number, start: 0}}}
  gem: {fields: {value: {type: number, default: 1}}}
cards:
  jet: {kind: gem, count: 3}
  opal: {kind: gem, count: 3}
  jade: {kind: gem, count: 3}
  ruby: {kind: gem, count: 2, value: %d}
zones:
  stock: {seen_by: nobody}
  row: {}
  passing: {for_each: player, seen_by: nobody}
  kept: {for_each: player}
measures: {score: {is: "sum(you.kept + you.hand, it.value if it is gem else 0)"}}
effects:
  luck:
    do: [{for_each: p, in: players, do: [{roll: 1, as: n}, {gain: {p.points: n}}]}]
scenarios:
  main:
    players: 2
    do:
      - {move: every(gem), to: stock}
      - shuffle: stock
      - luck
%s
      - for_each: p
        in: players
        do: [{gain: {p.points: "sum(p.kept + p.hand, it.value if it is gem else 0)"}}]
      - win: highest(players, points)
"""
DRAFT = """
      - deal: {cards: 3, pile: stock}
      - repeat: 2
        do:
          - for_each: p
            in: players
            do: [{choose: card, from: p.hand, by: p}, {move: card, to: p.kept}]
          - {for_each: p, in: players, do: [{move: p.hand, to: "players_from(p)[2].passing"}]}
          - {for_each: p, in: players, do: [{move: p.passing, to: p.hand}]}
      - {move: players.hand, to: stock}
"""
DISCARD = """
      - deal: {cards: 3, pile: stock}
      - {for_each: p, in: players, do: [{discard: 1, by: p}]}
"""
BURNT = """
      - {move: top(stock), to: none}
      - shuffle: stock
      - {move: every(gem), to: stock}
      - shuffle: stock
      - {move: top(stock), to: none}
      - deal: {cards: 1, pile: stock}
"""
USED_UP = """
      - {move: "top(stock, 4)", to: row}
      - for_each: p
        in: players
        do:
          - {choose: card, from: row, by: p}
          - gain: {p.points: card.value if card is gem else 0}
          - {move: card, to: %s}
"""
BY_CHANCE = """
      - for_each: p
        in: players
        do: [{choose: card, from: stock, by: chance}, {move: card, to: p.kept}]
"""
KEEP_ONE = """
      - deal: {cards: 2, pile: stock}
      - for_each: p
        in: players
        do: [%s{choose: card, from: p.hand, by: p}, {move: card, to: p.kept}]
      - {move: players.hand, to: stock}
"""
REDRAW = """{by: p, may: [
          {move: p.hand, to: stock}, {shuffle: stock}, {move: "top(stock, 2)", to: p.hand}]}, """
# The ruby goes to whoever is ahead already, and any other gem to whoever is behind.
TO_LEADER = 'to: "first(highest(players, points if prize is ruby else -points)).kept"'
FETCHED = f"""
      - let: {{prize: first(stock where it is ruby)}}
      - {{move: prize, {TO_LEADER}}}
      - {{move: top(stock), to: "first(lowest(players, points)).kept"}}
"""
TURNED_UP = f"""
      - {{move: top(stock), to: row}}
      - let: {{prize: top(row)}}
      - {{move: prize, {TO_LEADER}}}
"""


def verdicts(report):
    return {card["id"]: card["verdict"] for card in report["cards"] if card["verdict"]}


@pytest.mark.parametrize(
    ("steps", "bot", "way"),
    [
        (DRAFT, "random", "picked"),
        (DRAFT, "greedy", "picked"),
        (DISCARD, "random", "dealt"),
        (USED_UP % "none", "random", "picked"),
        (USED_UP % "stock", "random", "picked"),
        (BURNT, "random", "dealt"),
        (BY_CHANCE, "random", "dealt"),
    ],
    ids=["draft", "greedy draft", "discard", "boxed", "put back", "burnt", "chance"],
)
def test_a_broken_card_is_strong_however_it_comes(write_pack, steps, bot, way):
    report = simulate(write_pack(TABLE % (10, steps)), 250, bots=bot, jobs=1)
    ruby = report["cards"][0]
    assert (verdicts(report), ruby["id"], ruby["way"]) == ({"ruby": "strong"}, "ruby", way)
    assert shown(ruby["effect"]["value"], True, signed=True) in report["highlights"][0]
    assert (ruby["pick_rate"] is not None) == (way == "picked")


@pytest.mark.parametrize(("first", "draws"), [("", 0.75), (REDRAW, 0.41)], ids=["plain", "redraw"])
def test_keeping_one_of_two_is_a_draw_from_the_pile_unless_a_choice_shaped_the_two(
    write_pack, first, draws
):
    cards = simulate(write_pack(TABLE % (10, KEEP_ONE % first)), 200, jobs=1)["cards"]
    assert (cards[0]["verdict"], cards[0]["way"]) == ("strong", "picked")
    # A pick counts for the chance that another card had: 3 in 4 from the pile, or half of the pair.
    assert sum(card["effect"]["of"] for card in cards) / 400 == pytest.approx(draws, abs=0.04)


def test_pick_rate_and_order_show_what_bots_want(write_pack):
    pack = (TABLE % (10, DRAFT)).replace("sum(you.kept + you.hand", "sum(you.kept")
    ruby, *others = simulate(write_pack(pack), 40, bots="greedy", jobs=1)["cards"]
    assert (ruby["id"], ruby["pick_rate"]["value"]) == ("ruby", 1)
    assert all(ruby["pick_order"]["value"] < card["pick_order"]["value"] for card in others)


@pytest.mark.parametrize("steps", [FETCHED, TURNED_UP], ids=["fetched", "turned up"])
def test_a_card_that_goes_to_the_leader_is_not_called_strong(write_pack, steps):
    report = simulate(write_pack(TABLE % (1, steps)), 400, jobs=1)
    ruby = next(card for card in report["cards"] if card["id"] == "ruby")
    assert (ruby["wins"]["low"] > 0.7, ruby["effect"], verdicts(report)) == (True, None, {})
    assert "Ruby (" in report["cautions"][-1]
    assert "never called strong or weak" in blind_spot(report)


def test_an_effect_is_unbiased_and_its_interval_holds():
    luck, held, values = random.Random(1), 0, []
    for _ in range(200):
        counts = Counter()
        for _ in range(100):
            card = luck.choice("abcd")
            winners = {"@1"} if luck.random() < 0.3 + 0.2 * (card == "a") else set()
            count_draws(counts, [Draw("dealt", "@1", card, "abcd")], winners)
        effect = effect_of(counts, "dealt", "a", 0.35)
        held += abs(effect.value - 0.2) < 1.96 * effect.error
        values.append(effect.value)
    assert sum(values) / 200 == pytest.approx(0.2, abs=0.02)
    assert held >= 184


def effects_of(draws):
    """Of draws that are each a card, what it was among, and exactly how many of 100 are won."""
    counts = Counter()
    for card, among, wins in draws:
        for game in range(100):
            count_draws(counts, [Draw("dealt", "@1", card, among)], {"@1"} if game < wins else ())
    found = {}
    for pool in pools_of(counts, "dealt"):
        effects = {card: effect_of(counts, "dealt", card, pool.wins) for card in pool.shares}
        found |= beside_usual(effects, pool.shares)
    return {card: round(100 * effect.value) for card, effect in found.items()}


@pytest.mark.parametrize("pile", ["abc", "abcd", "aaabcd", "abbbbcde"])
def test_a_strong_card_has_its_true_effect_and_leaves_the_rest_none(pile):
    draws = [(card, pile, 70 if card == "a" else 30) for card in pile]
    others = [(card, "wxyz", 50) for card in "wxyz"]
    assert effects_of(draws + others) == dict.fromkeys(pile + "wxyz", 0) | {"a": 40}


def test_a_card_is_not_strong_for_being_earned_more_often():
    assert effects_of([(card, "abcd", 80) for card in "aaaabcd"]) == dict.fromkeys("abcd", 0)


@pytest.mark.parametrize("cards", [4, 12])
def test_luck_seldom_flags_a_card_and_the_stated_sensitivity_holds(cards):
    luck, error, share = random.Random(cards), 0.02, 1 / cards
    judged = {n: Judgement("dealt", Effect(0, error, 999), "gem") for n in range(cards)}

    def verdicts_with(worth):
        wins = [luck.gauss(worth * (n == 0), error * (1 - share) ** 0.5) for n in judged]
        effects = {
            n: Effect(own - (sum(wins) - own) / (cards - 1), error, 999)
            for n, own in enumerate(wins)
        }
        found = beside_usual(effects, dict.fromkeys(judged, share))
        return [verdict_on(effect, cards) for effect in found.values()]

    stated, _ = least_effects(judged)
    assert sum(any(verdicts_with(0)) for _ in range(500)) <= 0.035 * 500
    assert 0.9 * 500 <= sum(verdicts_with(stated)[0] == "strong" for _ in range(500)) < 500


def test_a_sweep_names_the_fairest_value_or_says_that_it_cannot(write_pack, capsys):
    folder = write_pack(TABLE % (10, BY_CHANCE))
    call = ["simulate", str(folder), "--jobs", "1", "--sweep"]
    assert main([*call, "cards.ruby.value=-9,1,11", "--games", "400"]) == 0
    assert "The fairest value is 1.\n" in capsys.readouterr().out
    assert (folder / "build/simulation.html").read_text(encoding="utf-8").count("<circle") == 3
    assert main([*call, "cards.ruby.value=1..2", "--games", "30"]) == 0
    assert "cannot tell which value is fairest" in capsys.readouterr().out


def test_a_sweep_of_a_rule_is_judged_by_the_seats(write_pack):
    pack = TABLE % (1, "      - gain: {you.points: start}") + "terms: {start: {is: 0}}"
    sweep = simulate(write_pack(pack), 200, sweep="terms.start.is=-5,0,5", jobs=1)["sweep"]
    assert (sweep["measure"], sweep["fairest"]) == ("lead", ["0"])
    assert [point["about"] for point in sweep["points"][::2]] == ["Player 2", "Player 1"]


@pytest.mark.parametrize(
    ("sweep", "says"),
    [
        ("cards.ruby.value", "from 2 to 20 values"),
        ("cards.ruby.value=1..999999999", "from 2 to 20 values"),
        ("cards.ruby.value=1,lots", "--sweep cannot be followed"),
        ("value=1..3", "does not name a value"),
    ],
)
def test_a_wrong_sweep_says_why(write_pack, capsys, sweep, says):
    assert main(["simulate", str(write_pack(TABLE % (1, DRAFT))), "--sweep", sweep]) == 2
    assert says in capsys.readouterr().err


def test_by_default_it_plays_until_ten_points_would_show(write_pack):
    report = simulate(write_pack(TABLE % (1, BY_CHANCE)), jobs=1)
    assert 1000 < report["games"] < 4000
    assert report["least_effect"] < report["least_rare_effect"] <= 0.1


def test_a_death_that_ends_the_game_is_counted():
    report = simulate("long-ebb", 2, jobs=1)
    deaths = next(row for row in report["measures"] if row["id"] == "deaths")
    assert (report["endings"][0]["name"], deaths["estimate"]["value"]) == ("Defeat: die", 1)
    assert shown(0.04, False) == "<0.1"


def test_no_more_workers_are_asked_for_than_windows_allows(write_pack, monkeypatch):
    def refuse(count, *_):
        raise KeyboardInterrupt(asked.append(count))

    asked = []
    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    report = simulate(write_pack(TABLE % (1, DRAFT)), 200, jobs=128, sweep="cards.jet.value=1,2")
    assert (asked, report["interrupted"], report["games"]) == ([61], True, 0)
