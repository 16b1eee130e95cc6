"""A seat that can only pass is still asked, where being skipped would tell what it holds."""

import random

import pytest

from tablewright import load
from tablewright.api.playing import playable_of
from tablewright.table.session import Session
from tablewright.table.snapshots import SeatOptions, deal

ANSWERS = """
kinds:
  spell: {fields: {fast: {type: flag, default: false}}}
zones:
  hand: {for_each: player, holds: spell, seen_by: owner}
  shown: {for_each: player, holds: spell}
cards:
  bolt: {kind: spell, fast: true}
  wall: {kind: spell}
rules:
  answer:
    action: answers
    with: {card: you.ZONE where fast}
    do: [{say: Zap.}]
scenarios:
  main:
    players: 2
    do:
      - {move: HELD, to: last(players).hand}
      - {choose: a, from: 1 to 2}
      - QUESTION
      - say: The turn is over.
      - {choose: b, from: 1 to 2}
      - offer: answers
"""
OFFER = "{offer: answers, by: last(players), ask: 'Answer?', pass: Pass}"
MAY = """by: last(players)
        ask: Answer?
        choices:
          - {text: Zap, if: "any(last(players).hand where fast)", do: [{say: Zap.}]}"""


@pytest.fixture
def after_a_move(write_pack):
    def session(held, question=OFFER, zone="hand", **options):
        text = ANSWERS.replace("HELD", held).replace("QUESTION", question).replace("ZONE", zone)
        session = Session(deal(playable_of(load(write_pack(text))), SeatOptions(**options), seed=0))
        session.hand_over()
        session.choose(0)
        return session

    return session


@pytest.mark.parametrize("question", [OFFER, MAY], ids=["offer", "choices"])
def test_the_opponent_sees_the_same_whatever_is_held(after_a_move, question):
    armed, unarmed = after_a_move("bolt", question), after_a_move("wall", question)
    assert armed.awaited == unarmed.awaited == 2
    assert armed.now.game.view(1) == unarmed.now.game.view(1)
    assert armed.now.game.log(1) == unarmed.now.game.log(1)
    unarmed.hand_over()
    assert (unarmed.view()["choice"]["prompt"], len(unarmed.now.game.options())) == ("Answer?", 1)


@pytest.mark.parametrize(
    "how", [{"is_open": True}, {"bots": {2: "random"}}, {"zone": "shown"}], ids=str
)
def test_nobody_is_asked_where_there_is_nothing_to_give_away(after_a_move, how):
    assert after_a_move("wall", **how).now.seat_to_move == 1


def test_people_at_their_own_screens_are_asked_and_undo_passes_over_it(after_a_move):
    session = after_a_move("wall", is_open=True, is_apart=True)
    assert (session.now.seat_to_move, session.awaited) == (2, 0)
    session.choose(0)
    assert [event.what for event in session.events] == ["begin", "choose"]
    session.undo()
    assert (session.now.seat_to_move, session.can_undo) == (1, False)


def test_bluffs_change_no_record_save_or_bot():
    plain = deal(playable_of(load("empty-throne")), SeatOptions(), seed=4)
    session, luck, bluffs = Session(plain), random.Random(4), 0
    for _ in range(60):
        session.hand_over()
        before, option = session.now, luck.randrange(len(session.now.game.options()))
        session.choose(option)
        if session.now.record() == before.record():
            bluffs += 1
            assert before.saved() == plain.saved()
        else:
            assert before.game.suggest() == plain.game.suggest()
            plain = plain.after(option)
    assert bluffs > 3
    assert (session.now.record(), session.now.saved()) == (plain.record(), plain.saved())
