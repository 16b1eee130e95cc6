"""The lines that make choices, or say what is on offer."""

from collections.abc import Sequence
from typing import Any

from tablewright.engine.game import Option
from tablewright.engine.selections import ChoosingSeveral, Sharing
from tablewright.pack.rule_tests.model import ScriptLine
from tablewright.pack.rule_tests.option_names import plain
from tablewright.playtest.rule_tests.describing import describe, describe_options
from tablewright.playtest.rule_tests.outcome import MismatchError
from tablewright.playtest.rule_tests.run import RuleTestRun, Wanted
from tablewright.source.spelling import counted

Offer = dict[int, Option]

_MOST_REPEATS = 1_000
_NONE = Wanted("")


def take(run: RuleTestRun, line: ScriptLine) -> None:
    expected = f"to take {_as_written(line)}"
    if line.condition is None:
        _choose(run, _named(run, line), expected)
        return
    expected += f" until {line.condition.text}"
    for _ in range(_MOST_REPEATS):
        if run.value_of(line.condition):
            return
        _choose(run, _named(run, line), expected)
    raise MismatchError(expected, f"it was taken {_MOST_REPEATS:,} times, and that never held")


def can_take(run: RuleTestRun, line: ScriptLine) -> None:
    if not _named(run, line):
        raise run.mismatch(f"{_as_written(line)} to be on offer")


def cannot_take(run: RuleTestRun, line: ScriptLine) -> None:
    _refuse(_named(run, line), _as_written(line))


def pick(run: RuleTestRun, line: ScriptLine) -> None:
    things, expected = run.wanted(line.values), f"to pick {_as_written(line)}"
    bounds = _bounds_of_several(run) if line.is_list else None
    if bounds is None:
        for thing in things or [_NONE]:
            _choose(run, _involving(run, thing), expected)
        return
    candidates, fewest, most = bounds
    if not fewest <= len(things) <= most:
        span = f"{fewest} to {most}" if fewest < most else most
        raise run.mismatch(expected, f"this choice takes {span}, not {len(things)}")
    unmatched = list(candidates)
    for thing in things:
        if len(unmatched) == 1 and fewest == len(candidates):  # An order's last is not asked for.
            if not run.matches(thing, unmatched[0]):
                raise MismatchError(expected, f"the last is {describe(run.game, unmatched[0])}")
        else:
            unmatched.remove(_choose(run, _involving(run, thing), expected).values[0])
    if len(things) < most:
        _choose(run, _involving(run, _NONE), expected)


def share(run: RuleTestRun, line: ScriptLine) -> None:
    written = zip(line.values, line.amounts, strict=True)
    expected = f"to share out {{{', '.join(f'{to.text}: {n.text}' for to, n in written)}}}"
    plan = _open_plan(run, Sharing)
    if plan is None:
        raise run.mismatch(expected)
    left, receivers, shares = plan
    amounts = _amounts(run, line, [receiver[0] for receiver in receivers], expected)
    if sum(amounts) != (total := left + sum(shares)):
        raise MismatchError(expected, f"there is {total} to share, not {sum(amounts)}")
    for (receiver, least, most), amount in zip(receivers, amounts, strict=True):
        # Where the least that each must get comes to more than there is, the first get theirs.
        if amount > most or amount < min(least, total):
            limits = f"{describe(run.game, receiver)} must get {least} to {most}"
            raise MismatchError(expected, limits)
        total -= amount
    while (plan := _open_plan(run, Sharing)) and plan[1] is receivers:
        _choose(run, _involving(run, Wanted(amounts[len(plan[2])])), expected)


def can_pick(run: RuleTestRun, line: ScriptLine) -> None:
    for thing in _some(run, line):
        if not _involving(run, thing):
            raise run.mismatch(f"{_name(run, thing)} to be on offer")


def cannot_pick(run: RuleTestRun, line: ScriptLine) -> None:
    for thing in _some(run, line):
        _refuse(_involving(run, thing), _name(run, thing))


def offered(run: RuleTestRun, line: ScriptLine) -> None:
    things = run.wanted(line.values)
    matches = [_involving(run, thing) for thing in things]
    on_offer = {index for index, option in enumerate(run.options()) if option.values}
    if not all(matches) or on_offer.difference(*matches):
        names = ", ".join(_name(run, thing) for thing in things)
        raise run.mismatch(f"only {names} to be on offer" if things else "nothing to pick")


def _some(run: RuleTestRun, line: ScriptLine) -> list[Wanted]:
    if things := run.wanted(line.values):
        return things
    raise MismatchError(f"something in {_as_written(line)}", "it is empty")


def _as_written(line: ScriptLine) -> str:
    things = ", ".join(expression.text for expression in line.values)
    return " with ".join(filter(None, (line.word, things))) or "nothing"


def _name(run: RuleTestRun, thing: Wanted) -> str:
    return thing.card or describe(run.game, thing.value, with_place=True)


def _named(run: RuleTestRun, line: ScriptLine) -> Offer:
    """The options that a line names by id or else by label, and that involve its things."""
    options, label = dict(enumerate(run.options())), plain(line.word)
    named = {index: option for index, option in options.items() if option.id == line.word}
    # A label may end with its cost or its targets, in brackets.
    named = named or {
        index: option
        for index, option in options.items()
        if plain(option.label) == label or plain(option.label).startswith(f"{label} (")
    }
    return _narrowed(run, named, run.wanted(line.values))


def _involving(run: RuleTestRun, thing: Wanted) -> Offer:
    options = dict(enumerate(run.options()))
    if thing == _NONE:
        return {i: option for i, option in options.items() if option.id in ("pass", "done", "no")}
    return _narrowed(run, options, [thing])


def _narrowed(run: RuleTestRun, options: Offer, things: Sequence[Wanted]) -> Offer:
    def involves_in_order(option: Option) -> bool:
        values = iter(option.values)
        return all(any(run.matches(thing, value) for value in values) for thing in things)

    return {index: option for index, option in options.items() if involves_in_order(option)}


def _choose(run: RuleTestRun, matching: Offer, expected: str) -> Option:
    """Take the one option that fits. Those that differ only by which copy they use are one."""
    if not matching:
        raise run.mismatch(expected)
    distinct = {
        (id_, label, *(run.card_of(value) or value for value in values))
        for label, id_, values in matching.values()
    }
    if len(distinct) > 1:
        remark = (
            f"{counted(len(distinct), 'different option')} fit; say which, by `with` or a label"
        )
        raise MismatchError(expected, remark, *describe_options(list(matching.values())))
    index, option = next(iter(matching.items()))
    run.choose(index)
    return option


def _refuse(matching: Offer, name: str) -> None:
    if matching:
        options = describe_options(list(matching.values()))
        raise MismatchError(f"{name} not to be on offer", "it is:", *options)


def _bounds_of_several(run: RuleTestRun) -> tuple[tuple[Any, ...], int, int] | None:
    """The candidates of an open `order` or `choose` of several, and the fewest and most to pick."""
    plan = _open_plan(run, ChoosingSeveral)
    if plan is None:
        return None
    left, fewest, most = plan
    return left, min(fewest, len(left)), min(most, len(left))


def _open_plan(run: RuleTestRun, sort: type[ChoosingSeveral | Sharing]) -> tuple[Any, ...] | None:
    state = run.game.state
    asker = state.pending and state.pending.asker
    return state.stack[-1].names[asker.plan] if isinstance(asker, sort) else None


def _amounts(
    run: RuleTestRun, line: ScriptLine, receivers: Sequence[Any], expected: str
) -> list[int]:
    amounts: dict[int, int] = {}
    for to, amount in zip(line.values, line.amounts, strict=True):
        for thing in run.wanted([to]):
            matching = (n for n, receiver in enumerate(receivers) if run.matches(thing, receiver))
            index = next((n for n in matching if n not in amounts), None)
            if index is None:
                among = describe(run.game, tuple(receivers))
                raise MismatchError(expected, f"{to.text} is not among {among}")
            amounts[index] = run.value_of(amount)
    return [amounts.get(index, 0) for index in range(len(receivers))]
