"""Plays one rule test."""

import time
from collections.abc import Callable

from tablewright.pack.model import Pack
from tablewright.pack.rule_tests.model import RuleTest, ScriptLine
from tablewright.playtest.rule_tests import choices, expectations
from tablewright.playtest.rule_tests.outcome import MismatchError, Outcome
from tablewright.playtest.rule_tests.run import RuleTestRun
from tablewright.source.findings import Finding, InputError


def _let(run: RuleTestRun, line: ScriptLine) -> None:
    for name, value in line.names.items():
        run.remember(name, value)


def _do(run: RuleTestRun, line: ScriptLine) -> None:
    if run.game.pending or run.game.result:
        raise run.mismatch("the game to be waiting for more steps")
    run.run(line.steps)


_VERBS: dict[str, Callable[[RuleTestRun, ScriptLine], None]] = {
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
    began, where, run, mismatch = time.perf_counter(), test.where, None, None
    errors: tuple[Finding, ...] = ()
    try:
        run = RuleTestRun(pack, test)
        run.begin()
        for line in test.script:
            where = line.where
            if line.seat and line.verb not in ("asked", "seen", "hidden"):
                expectations.asked(run, line)
            _VERBS[line.verb](run, line)
        where = test.dice_at
        # A test shows that a game ends at once by giving dice that it must not get to.
        expects_end = any(line.verb in ("ending", "winners") for line in test.script)
        if (unused := run.game.state.dice) and not (expects_end and run.game.result):
            raise MismatchError("all the dice to be used", f"left over: {', '.join(unused)}")
        where = test.where
    except MismatchError as error:
        mismatch = error
    except InputError as fault:
        errors = fault.findings
    log = tuple(run.game.log()) if run else ()
    return Outcome(test.id, test.rules, where, mismatch, errors, log, time.perf_counter() - began)
