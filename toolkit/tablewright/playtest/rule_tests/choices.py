"""The lines that make choices, or say what is on offer."""

from collections.abc import Sequence
from typing import Any

from tablewright.engine.game import Option
from tablewright.engine.selections import ChoosingSeveral, Sharing
from tablewright.pack.rule_tests.model import Line
from tablewright.pack.rule_tests.option_names import plain
from tablewright.playtest.rule_tests.describing import describe, describe_options
from tablewright.playtest.rule_tests.outcome import MismatchError
from tablewright.playtest.rule_tests.session import Session, Wanted
from tablewright.source.spelling import counted

Offer = dict[int, Option]

_MOST_REPEATS = 1_000
_NONE = Wanted("")


def take(session: Session, line: Line) -> None:
    expected = f"to take {_as_written(line)}"
    if line.condition is None:
        _choose(session, _named(session, line), expected)
        return
    expected += f" until {line.condition.text}"
    for _ in range(_MOST_REPEATS):
        if session.value_of(line.condition):
            return
        _choose(session, _named(session, line), expected)
    raise MismatchError(expected, f"it was taken {_MOST_REPEATS:,} times, and that never held")


def can_take(session: Session, line: Line) -> None:
    if not _named(session, line):
        raise session.mismatch(f"{_as_written(line)} to be on offer")


def cannot_take(session: Session, line: Line) -> None:
    _refuse(_named(session, line), _as_written(line))


def pick(session: Session, line: Line) -> None:
    things, expected = session.wanted(line.values), f"to pick {_as_written(line)}"
    bounds = _bounds_of_several(session) if line.is_list else None
    if bounds is None:
        for thing in things or [_NONE]:
            _choose(session, _involving(session, thing), expected)
        return
    candidates, fewest, most = bounds
    if not fewest <= len(things) <= most:
        span = f"{fewest} to {most}" if fewest < most else most
        raise session.mismatch(expected, f"this choice takes {span}, not {len(things)}")
    unmatched = list(candidates)
    for thing in things:
        if len(unmatched) == 1 and fewest == len(candidates):  # An order's last is not asked for.
            if not session.matches(thing, unmatched[0]):
                raise MismatchError(expected, f"the last is {describe(session.game, unmatched[0])}")
        else:
            unmatched.remove(_choose(session, _involving(session, thing), expected).values[0])
    if len(things) < most:
        _choose(session, _involving(session, _NONE), expected)


def share(session: Session, line: Line) -> None:
    written = zip(line.values, line.amounts, strict=True)
    expected = f"to share out {{{', '.join(f'{to.text}: {n.text}' for to, n in written)}}}"
    plan = _open_plan(session, Sharing)
    if plan is None:
        raise session.mismatch(expected)
    left, receivers, shares = plan
    amounts = _amounts(session, line, [receiver[0] for receiver in receivers], expected)
    if sum(amounts) != (total := left + sum(shares)):
        raise MismatchError(expected, f"there is {total} to share, not {sum(amounts)}")
    for (receiver, least, most), amount in zip(receivers, amounts, strict=True):
        # Where the least that each must get comes to more than there is, the first get theirs.
        if amount > most or amount < min(least, total):
            limits = f"{describe(session.game, receiver)} must get {least} to {most}"
            raise MismatchError(expected, limits)
        total -= amount
    while (plan := _open_plan(session, Sharing)) and plan[1] is receivers:
        _choose(session, _involving(session, Wanted(amounts[len(plan[2])])), expected)


def can_pick(session: Session, line: Line) -> None:
    for thing in _some(session, line):
        if not _involving(session, thing):
            raise session.mismatch(f"{_name(session, thing)} to be on offer")


def cannot_pick(session: Session, line: Line) -> None:
    for thing in _some(session, line):
        _refuse(_involving(session, thing), _name(session, thing))


def offered(session: Session, line: Line) -> None:
    things = session.wanted(line.values)
    matches = [_involving(session, thing) for thing in things]
    on_offer = {index for index, option in enumerate(session.options()) if option.values}
    if not all(matches) or on_offer.difference(*matches):
        names = ", ".join(_name(session, thing) for thing in things)
        raise session.mismatch(f"only {names} to be on offer" if things else "nothing to pick")


def _some(session: Session, line: Line) -> list[Wanted]:
    if things := session.wanted(line.values):
        return things
    raise MismatchError(f"something in {_as_written(line)}", "it is empty")


def _as_written(line: Line) -> str:
    things = ", ".join(expression.text for expression in line.values)
    return " with ".join(filter(None, (line.word, things))) or "nothing"


def _name(session: Session, thing: Wanted) -> str:
    return thing.card or describe(session.game, thing.value, with_place=True)


def _named(session: Session, line: Line) -> Offer:
    """The options that a line names by id or else by label, and that involve its things."""
    options, label = dict(enumerate(session.options())), plain(line.word)
    named = {index: option for index, option in options.items() if option.id == line.word}
    # A label may end with its cost or its targets, in brackets.
    named = named or {
        index: option
        for index, option in options.items()
        if plain(option.label) == label or plain(option.label).startswith(f"{label} (")
    }
    return _narrowed(session, named, session.wanted(line.values))


def _involving(session: Session, thing: Wanted) -> Offer:
    options = dict(enumerate(session.options()))
    if thing == _NONE:
        return {i: option for i, option in options.items() if option.id in ("pass", "done", "no")}
    return _narrowed(session, options, [thing])


def _narrowed(session: Session, options: Offer, things: Sequence[Wanted]) -> Offer:
    def involves_in_order(option: Option) -> bool:
        values = iter(option.values)
        return all(any(session.matches(thing, value) for value in values) for thing in things)

    return {index: option for index, option in options.items() if involves_in_order(option)}


def _choose(session: Session, matching: Offer, expected: str) -> Option:
    """Take the one option that fits. Those that differ only by which copy they use are one."""
    if not matching:
        raise session.mismatch(expected)
    distinct = {
        (id_, label, *(session.card_of(value) or value for value in values))
        for label, id_, values in matching.values()
    }
    if len(distinct) > 1:
        remark = (
            f"{counted(len(distinct), 'different option')} fit; say which, by `with` or a label"
        )
        raise MismatchError(expected, remark, *describe_options(list(matching.values())))
    index, option = next(iter(matching.items()))
    session.choose(index)
    return option


def _refuse(matching: Offer, name: str) -> None:
    if matching:
        options = describe_options(list(matching.values()))
        raise MismatchError(f"{name} not to be on offer", "it is:", *options)


def _bounds_of_several(session: Session) -> tuple[tuple[Any, ...], int, int] | None:
    """The candidates of an open `order` or `choose` of several, and the fewest and most to pick."""
    plan = _open_plan(session, ChoosingSeveral)
    if plan is None:
        return None
    left, fewest, most = plan
    return left, min(fewest, len(left)), min(most, len(left))


def _open_plan(session: Session, sort: type[ChoosingSeveral | Sharing]) -> tuple[Any, ...] | None:
    state = session.game.state
    asker = state.pending and state.pending.asker
    return state.stack[-1].names[asker.plan] if isinstance(asker, sort) else None


def _amounts(session: Session, line: Line, receivers: Sequence[Any], expected: str) -> list[int]:
    amounts: dict[int, int] = {}
    for to, amount in zip(line.values, line.amounts, strict=True):
        for thing in session.wanted([to]):
            matching = (
                n for n, receiver in enumerate(receivers) if session.matches(thing, receiver)
            )
            index = next((n for n in matching if n not in amounts), None)
            if index is None:
                among = describe(session.game, tuple(receivers))
                raise MismatchError(expected, f"{to.text} is not among {among}")
            amounts[index] = session.value_of(amount)
    return [amounts.get(index, 0) for index in range(len(receivers))]
