"""Finds what the rules need for an option or an outcome, by changing a copy of the game."""

from collections.abc import Callable
from typing import Any

from tablewright.engine import machine
from tablewright.engine.faults import RuleError, RuleFault
from tablewright.engine.state import Observer, Settings, State
from tablewright.search.cells import Cell, CellChange, changes, with_values
from tablewright.search.chart import Chart
from tablewright.search.needs import Holding
from tablewright.search.playing import usual_choice

Test = Callable[[State], bool]
_PLENTY, _LONGEST_WAIT = 12, 6


def offered(state: State) -> tuple[Any, ...]:
    """The answers to a copy's question, when it is put again."""
    depth, frame = len(state.stack), state.stack[-1]
    position = frame.next
    state.withdraw_question()
    try:
        machine.run(state)
    except RuleFault:
        return ()
    is_same = len(state.stack) == depth and state.stack[-1] is frame and frame.next == position
    return state.pending.answers if state.pending and is_same else ()


def offers(answer: Any) -> Test:
    return lambda state: answer in offered(state)


class _Seeing(Observer):
    def __init__(self) -> None:
        self.keys: list[str] = []

    def began(self, key: str) -> None:
        self.keys.append(key)

    def entered(self, paragraph: str) -> None:
        self.keys.append(f"journal.{paragraph}")

    def ending(self, state: State, ending: str) -> None:
        self.keys.append(f"{ending} {state.scenario}")


def leads_to(choice: int, key: str, waits: bool) -> Test:
    """If it `waits`, play goes on until the same question comes round."""

    def test(state: State) -> bool:
        seeing = _Seeing()
        state.settings = Settings(False, True, True, seeing)
        asker = state.pending and state.pending.asker
        try:
            machine.choose(state, choice)
            for _ in range(_LONGEST_WAIT * waits):
                if key in seeing.keys or not state.pending or state.pending.asker is asker:
                    break
                machine.choose(state, usual_choice(state))
        except RuleFault:
            return False
        return key in seeing.keys

    return test


def differences(chart: Chart, state: State, example: State) -> list[CellChange]:
    holds = chart.whereabouts.holds
    found = (c for c in changes(state, example) if chart.matters(c) and not holds(c.cell))
    # Numbers come first, since the first that will do are kept and they are the easiest to change.
    return sorted(found, key=lambda change: not change.rise)


def riches(state: State, numbers: list[Cell]) -> list[CellChange]:
    """Plenty more of each of these."""
    held = ((c, state.rows[c[0]].get(c[1], 0) if c[0] else state.variables[c[1]]) for c in numbers)
    return [CellChange(cell, value, value + _PLENTY) for cell, value in held]


def causes(state: State, candidates: list[CellChange], test: Test) -> list[Holding] | None:
    """The fewest of these changes that pass the test. None if even all of them do not."""

    def passes(chosen: list[CellChange]) -> bool:
        try:
            return test(with_values(state, ((change.cell, change.new) for change in chosen)))
        except (RuleError, KeyError, ValueError):
            # A mixture of two states need not be one that the rules can run in.
            return False

    if not passes(candidates):
        return None
    kept: list[CellChange] = []
    while candidates and not passes(kept):
        low, high = 0, len(candidates)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (low, middle) if passes(kept + candidates[:middle]) else (middle, high)
        kept.append(candidates[high - 1])
        candidates = candidates[: high - 1]
    for index, change in enumerate(kept):
        failing, enough = change.old or 0, change.new or 0
        while change.rise and abs(enough - failing) > 1:
            middle = (failing + enough) // 2
            trial = [*kept[:index], change._replace(new=middle), *kept[index + 1 :]]
            failing, enough = (failing, middle) if passes(trial) else (middle, enough)
        if change.rise:
            kept[index] = change._replace(new=enough)
    return [
        Holding(c.cell, c.new or 0, ">=" if c.rise > 0 else "<=")
        if c.rise
        else Holding(c.cell, c.new)
        for c in kept
    ]
