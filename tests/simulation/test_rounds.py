"""Bots in choices that go round the table: sealed ones, bids, and those made for a team."""

import pytest

import tablewright
from tablewright import simulate

TABLE = """
extends: [common]
kinds:
  player:
    fields:
      secret: {type: number, start: 0}
      points: {type: number, start: 0}
state: {left: {type: number}, right: {type: number}}
measures: {score: {is: you.points}}
scenarios:
  main:
    players: %d
    do: [%s, {win: "highest(players, points)"}]
"""
IN_TURN = "{for_each: p, in: players, do: [{choose: n, from: 1 to 3, by: p}, %s]}"
SET = IN_TURN % "{set: {p.secret: n}}"
HIGHEST = "{for_each: p, in: players, do: [{gain: {p.points: p.secret}}]}"
# Each number beats the one below it, and 1 beats 3. Whoever knows the other's choice wins.
BEATS = "{if: '%s - %s in [1, -2]', then: [{gain: {%s(players).points: 1}}]}"


def duel(one, other):
    return f"{BEATS % (one, other, 'first')}, {BEATS % (other, one, 'last')}"


BY_FIELD = duel("first(players).secret", "last(players).secret")
TWO_ASKED = "{choose: a, from: 1 to 3}, %s{choose: b, from: 1 to 3, by: last(players)}, "
SEALED = {
    "fields": f"{SET}, {BY_FIELD}",
    "added": f"{IN_TURN % '{gain: {p.secret: n}}, {say: Done.}'}, {BY_FIELD}",
    "names": TWO_ASKED % "" + duel("a", "b"),
    "state": TWO_ASKED % "{set: {left: a}}, " + duel("left", "b"),
    "at once": "{everyone_chooses: n, from: 1 to 3, do: [{set: {you.secret: n}}]}, " + BY_FIELD,
}


def wins(report):
    return [row["estimate"]["value"] for row in report["seats"]]


@pytest.mark.parametrize("bot", ["greedy", "search"])
@pytest.mark.parametrize("told", ["", ", {say: '{{ p }} takes {{ n }}.'}"])
def test_every_seat_sees_what_comes_of_a_round(write_pack, bot, told):
    steps = f"{IN_TURN % ('{set: {p.secret: n}}' + told)}, {HIGHEST}"
    report = simulate(write_pack(TABLE % (3, steps)), 20, bots=bot, jobs=1)
    assert (wins(report), report["highlights"]) == ([1, 1, 1], [])
    assert report["cautions"][0].startswith("Almost every game was a tie")
    assert any("Nothing announces" in line for line in report["cautions"]) == (not told)


@pytest.mark.parametrize("way", SEALED)
def test_the_last_seat_cannot_see_a_sealed_choice(write_pack, way):
    report = simulate(write_pack(TABLE % (2, SEALED[way])), 120, bots="greedy", jobs=1)
    assert wins(report) == pytest.approx([2 / 3, 2 / 3], abs=0.13)
    assert report["highlights"] == []
    assert report["cautions"][0].startswith("The greedy bot did not clearly beat random ones")


def test_an_announced_choice_does_favour_the_last_seat(write_pack):
    told = IN_TURN % "{set: {p.secret: n}}, {say: '{{ p }} takes {{ n }}.'}"
    report = simulate(write_pack(TABLE % (2, f"{told}, {BY_FIELD}")), 40, bots="greedy", jobs=1)
    assert wins(report) == [0, 1]
    assert report["highlights"][0].startswith("Player 2 wins more")


@pytest.mark.parametrize("auction", ["open", "once_round", "sealed"])
def test_bids_stay_within_what_a_lot_is_worth(write_pack, auction):
    pack = f"""
        extends: [common/auctions]
        measures: {{score: {{is: you.coins}}, price: {{is: high_bid}}, dear: {{is: high_bid > 6}}}}
        scenarios:
          sale:
            players: 3
            do:
              - set: {{players.coins: 12}}
              - {auction}_auction:
                as: buyer
              - {{gain: {{buyer.coins: 6}}, if: buyer}}
              - win: highest(players, coins)
    """
    report = simulate(write_pack(pack), 12, bots="greedy", jobs=1)
    measures = {row["id"]: row["estimate"]["value"] for row in report["measures"]}
    assert measures["dear"] == 0
    assert measures["price"] >= 3


TEAMS = """
kinds: {player: {fields: {points: {type: number, start: 0}}}}
measures: {score: {is: you.points}}
scenarios:
  main:
    players: 4
    teams: [[1, 2], [3, 4]]
    do:
      - choices:
          - {id: grab, do: [{gain: {you.points: 1}}]}
          - {id: help, do: [{gain: {"players[2].points": 3}}]}
          - {id: betray, do: [{gain: {"players[3].points": 5}}]}
      - {choose: pause, from: [true, false]}
      - win: highest(players, points)
"""


def test_a_bot_plays_for_its_team(load):
    assert tablewright.Game.start(load(TEAMS)).suggest("greedy") == 1


def test_teams_are_reported_as_teams_and_share_a_bot(write_pack):
    report = simulate(write_pack(TEAMS), 80, bots=["greedy", "random"], jobs=1)
    assert [row["id"] for row in report["teams"]] == ["1+2", "3+4"]
    [highlight] = report["highlights"]
    assert highlight.startswith("The team of 1 and 2 wins more than an even 50%")
    assert sum(row["estimate"]["value"] for row in report["wins_by_bot"]) == pytest.approx(1)
