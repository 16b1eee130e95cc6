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


TRIGGERS = """
kinds:
  spell: {}
zones:
  hand: {for_each: player, holds: spell, seen_by: owner}
effects:
  strike(force): [say: A blow falls.]
cards:
  wall: {kind: spell}
  bolt:
    kind: spell
    abilities:
      - {TIMING: strike, if: force > 1, from: hand, text: Answer, do: [say: Zap.], queued: QUEUED}
scenarios:
  main:
    players: 2
    do:
      - {move: HELD, to: last(players).hand}
      - {choose: force, from: 1 to 2}
      - strike: force
      - {offer: nothing}
      - {choose: b, from: 1 to 2}
"""


@pytest.mark.parametrize("timing", ["before", "instead_of", "when", "when queued"])
def test_a_card_that_answers_by_itself_gives_nothing_away(write_pack, timing):
    def after_a_blow(held, force):
        text = TRIGGERS.replace("HELD", held).replace("TIMING", timing.split()[0])
        text = text.replace(", queued: QUEUED", ", queued: true" if "queued" in timing else "")
        options = SeatOptions(is_open=True, is_apart=True)
        session = Session(deal(playable_of(load(write_pack(text))), options, seed=0))
        session.choose(force - 1)
        return session

    armed, unarmed = after_a_blow("bolt", 2), after_a_blow("wall", 2)
    assert [one.now.game.options() for one in (armed, unarmed)] == [["Answer", "No"], ["Done"]]
    assert "%bluff" not in unarmed.now.saved()
    for seat in (2, 1):
        assert armed.now.seat_to_move == unarmed.now.seat_to_move == seat
        assert armed.now.game.view(1) == unarmed.now.game.view(1)
        assert armed.now.game.log(1) == unarmed.now.game.log(1)
        for one in (armed, unarmed):
            one.choose(len(one.now.game.options()) - 1)
    accepting = after_a_blow("bolt", 2)
    accepting.choose(0)
    told = {line.text for line in accepting.now.game.log()}
    assert told == ({"Zap."} if timing == "instead_of" else {"Zap.", "A blow falls."})
    # Everyone knows that no card answers so light a blow.
    assert after_a_blow("wall", 1).now.seat_to_move == 1


@pytest.mark.parametrize(
    ("question", "held", "options"),
    [
        ("from: FAST", "[bolt, wall]", ["Bolt"]),
        ("from: FAST, optional: true", "wall", ["None"]),
        ("from: FAST, at_most: 2", "wall", ["Done"]),
        ("from: last(players).hand", "bolt", None),
    ],
)
def test_a_lone_candidate_is_asked_for_unless_all_know_it_is_one(
    after_a_move, question, held, options
):
    question = question.replace("FAST", "last(players).hand where fast")
    now = after_a_move(held, f"{{choose: c, by: last(players), {question}}}").now
    assert (now.game.options() if now.is_bluff else None) == options
    assert now.seat_to_move == (2 if options else 1)


@pytest.mark.parametrize("name", ["empty-throne", "fair-weather", "rookfell"])
def test_bluffs_change_no_record_save_or_bot(name):
    plain = deal(playable_of(load(name)), SeatOptions(), seed=4)
    session, luck, bluffs = Session(plain), random.Random(4), 0
    for _ in range(70):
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
