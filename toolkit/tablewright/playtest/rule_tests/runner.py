"""Plays one rule test."""

import time
from collections.abc import Callable

from tablewright.pack.model import Pack
from tablewright.pack.rule_tests.model import Line, RuleTest
from tablewright.playtest.rule_tests import choices, expectations
from tablewright.playtest.rule_tests.outcome import MismatchError, Outcome
from tablewright.playtest.rule_tests.session import Session
from tablewright.source.findings import Finding, InputError


def _let(session: Session, line: Line) -> None:
    for name, value in line.names.items():
        session.remember(name, value)


def _do(session: Session, line: Line) -> None:
    if session.game.pending or session.game.result:
        raise session.mismatch("the game to be waiting for more steps")
    session.run(line.steps)


_VERBS: dict[str, Callable[[Session, Line], None]] = {
    "take": choices.take,
    "pick": choices.pick,
    "share": choices.share,
    "can_take": choices.can_take,
    "cannot_take": choices.cannot_take,
    "can_pick": choices.can_pick,
    "cannot_pick": choices.cannot_pick,
    "offered": choices.offered,
    "expect": expectations.expect,
    "asked": expectations.asked,
    "ending": expectations.ending,
    "winners": expectations.winners,
    "seen": expectations.sight,
    "hidden": expectations.sight,
    "at": expectations.at,
    "logged": expectations.logged,
    "not_logged": expectations.not_logged,
    "let": _let,
    "do": _do,
}


def run_test(pack: Pack, test: RuleTest) -> Outcome:
    if test.errors:
        return Outcome(test.id, test.rules, test.errors[0].where, errors=test.errors)
    began, where, session, mismatch = time.perf_counter(), test.where, None, None
    errors: tuple[Finding, ...] = ()
    try:
        session = Session(pack, test)
        session.begin()
        for line in test.script:
            where = line.where
            if line.seat and line.verb not in ("asked", "seen", "hidden"):
                expectations.asked(session, line)
            _VERBS[line.verb](session, line)
        where = test.dice_at
        # A test shows that a game ends at once by giving dice that it must not get to.
        expects_end = any(line.verb in ("ending", "winners") for line in test.script)
        if (unused := session.game.state.dice) and not (expects_end and session.game.result):
            raise MismatchError("all the dice to be used", f"left over: {', '.join(unused)}")
        where = test.where
    except MismatchError as error:
        mismatch = error
    except InputError as fault:
        errors = fault.findings
    log = tuple(session.game.log()) if session else ()
    return Outcome(test.id, test.rules, where, mismatch, errors, log, time.perf_counter() - began)
