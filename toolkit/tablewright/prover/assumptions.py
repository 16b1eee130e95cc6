"""Brings about what a step of a play takes for granted: wealth to spend, or a reader's answer."""

from collections.abc import Container
from contextlib import suppress
from itertools import islice, product

from tablewright.engine.fields import change_field
from tablewright.engine.state import Names, State
from tablewright.program import ops, tree, types
from tablewright.program.analysis import expressions, nodes_in, walk
from tablewright.program.routines import Paragraph
from tablewright.program.tree import answer_name

#: The conditions of `if` steps, each with whether it is to hold.
Tests = list[tuple[tree.Expression, bool]]

_MOST_ANSWERS = 1_024
_AMOUNTS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 25, 50, 100, 1_000)


def answers_for(
    state: State, paragraph: Paragraph, way: int | None, tests: Tests
) -> dict[str, bool]:
    """Answers to a paragraph's `ask`s, in the order put, that lead by these tests to a way."""
    asked = [answer_name(question.words) for question in paragraph.questions]
    best, most = dict.fromkeys(asked, True), -1
    for answers in islice(product((True, False), repeat=len(asked)), _MOST_ANSWERS):
        given = dict(zip(asked, answers, strict=True))
        names = state.stack[-1].names | given
        with suppress(KeyError):
            met = sum(bool(state.evaluate(test, names)) == h for test, h in tests)
            met += way is not None and way in _open_ways(state, paragraph, names)
            best, most = (given, met) if met > most else (best, most)
    return best


def grant(state: State, paragraph: Paragraph, way: int) -> list[str]:
    """Make a way open, or with 0 none, if setting fields within their bounds can. Says which."""

    def is_as_wanted(trial: State) -> bool:
        try:
            return way in _open_ways(trial, paragraph, trial.stack[-1].names)
        except KeyError:  # It tests a name that the paragraph has yet to give.
            return True

    if is_as_wanted(state):
        return []
    fields = _fields_tested(state, paragraph)
    for chosen in (*([field] for field in fields), fields):
        for amount in _AMOUNTS:
            trial = state.clone()
            for field in chosen:
                for player in trial.players:
                    change_field(trial, player, field.id, "set", amount)
            if is_as_wanted(trial):
                state.rows.update(trial.rows)
                row = state.rows[state.players[0]]
                return [f"{field.name.lower()} is {row.get(field.id, 0)}" for field in chosen]
    return []


def _open_ways(state: State, paragraph: Paragraph, names: Names) -> Container[int]:
    def holds(condition: tree.Expression | None) -> bool:
        return condition is None or bool(state.evaluate(condition, names))

    match paragraph.way[0]:
        case ops.Decide(options=options):
            ways = {
                number
                for number, option in enumerate(options, 1)
                if holds(option.condition) and state.runtime.payable[option.cost](state, names)
            } or {0}
        case ops.If(arms=arms):
            ways = {next((n for n, arm in enumerate(arms, 1) if holds(arm.condition)), 0)}
        case ops.Roll(plus=plus, bands=bands) as roll:
            bonus = state.evaluate(plus, names) if plus else 0
            ways = {
                next((n for n, (span, _) in enumerate(bands, 1) if span.holds(total + bonus)), 0)
                for total in roll.totals
            }
        case _:
            return range(len(types.OUTCOME.options) + 1)
    return ways


def _fields_tested(state: State, paragraph: Paragraph) -> list[types.Field]:
    program, footprint = state.program, paragraph.footprint()
    own, calls = program.kinds["player"].fields, walk(*footprint.blocks)
    needs = (program.effects[op.effect].needs for op in calls if isinstance(op, ops.Call))
    tested = {
        node.field.id: own[node.field.id]
        for node in nodes_in((*expressions(footprint), *needs))
        if isinstance(node, tree.Get) and node.field.id in own and node.type == types.NUMBER
    }
    return list(tested.values())
