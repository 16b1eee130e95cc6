"""Sets of states as binary decision diagrams, over some of a model's variables.

A variable that is not tracked may have any of its values, and so may one within a wide cell.
So a condition has two sets: where it may hold, and where it must.
"""

from collections.abc import Iterable, Sequence, Set
from typing import Any

from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import BooleanOperator

from tablewright.prover.formulas import Formula, Span, apply_to_spans, reads
from tablewright.prover.model import Budget, Edge, Model, OutOfStepsError, Update

States = BDDFunction
#: What a formula may come to, each with the states in which it does.
Table = dict[Span, States]

_NODES, _NODES_A_STEP, _LOOK_EVERY = 1 << 22, 4, 16
_CACHE_A_POINT = 256


class Diagrams:
    def __init__(self, model: Model, cells: list[list[Span]]) -> None:
        self._manager = BDDManager(_NODES, min(_NODES >> 3, _CACHE_A_POINT * len(model.leaving)), 1)
        self.everything, self.nothing = self._manager.true(), self._manager.false()
        self.cells = cells
        self._nodes = self._unlooked = 0
        #: By variable: its bits now, each followed in the order by that bit after an update.
        self._bits: dict[int, Sequence[int]] = {}
        used = (i for e in model.edges() for i in (*reads(e.guard), *dict(e.updates)))
        everyone = dict.fromkeys((*used, *range(len(cells))))
        for index in sorted(everyone, key=lambda index: len(cells[index]) <= 2):
            width = (len(cells[index]) - 1).bit_length()
            self._bits[index] = self._manager.add_vars(2 * width)[::2]
        self._tables: dict[tuple[int, int], Table] = {}
        self._movers: dict[int, tuple[States, States, Any, Any]] = {}

    def table(self, index: int, later: int = 0) -> Table:
        if (index, later) not in self._tables:
            bits, manager = self._bits[index][::-1], self._manager
            self._tables[index, later] = {
                cell: self.all_of(
                    (manager.var if number >> place & 1 else manager.not_var)(bit + later)
                    for place, bit in enumerate(bits)
                )
                for number, cell in enumerate(self.cells[index])
            }
        return self._tables[index, later]

    def holding(self, index: int, span: Span, later: int = 0) -> States:
        table = self.table(index, later)
        if span in table:
            return table[span]
        return self.any_of(s for (a, b), s in table.items() if a <= span[1] and span[0] <= b)

    def state(self, values: Sequence[int], tracked: Iterable[int]) -> States:
        return self.all_of(self.holding(index, (values[index],) * 2) for index in tracked)

    def mover(self, index: int) -> tuple[States, States, Any, Any]:
        """A variable's bits now and later, and the substitutions from each to the other."""
        if index not in self._movers:
            bits, var = self._bits[index], self._manager.var
            self._movers[index] = (
                self.all_of(var(bit) for bit in bits),
                self.all_of(var(bit + 1) for bit in bits),
                States.make_substitution([(bit, var(bit + 1)) for bit in bits]),
                States.make_substitution([(bit + 1, var(bit)) for bit in bits]),
            )
        return self._movers[index]

    def all_of(self, sets: Iterable[States]) -> States:
        result = self.everything
        for states in sets:
            result &= states
        return result

    def any_of(self, sets: Iterable[States]) -> States:
        result = self.nothing
        for states in sets:
            result |= states
        return result

    def charge(self, budget: Budget, operations: int) -> None:
        """Count these operations, and the nodes made since the last time."""
        self._unlooked += 1
        if self._unlooked < _LOOK_EVERY:
            budget.spend(operations)
            return
        self._unlooked, nodes = 0, self._manager.num_inner_nodes()
        made, self._nodes = max(nodes - self._nodes, 0), nodes
        if nodes > _NODES // 2:
            self._nodes -= self._manager.gc()
            if self._nodes > _NODES // 3:
                raise OutOfStepsError
        budget.spend(operations + made // _NODES_A_STEP)


class Focus:
    """What edges do to sets of states, with only these variables tracked."""

    def __init__(self, diagrams: Diagrams, tracked: Set[int], budget: Budget) -> None:
        self.diagrams, self.tracked, self.budget = diagrams, tracked, budget
        self._guards: dict[Formula, tuple[States, States]] = {}
        self._relations: dict[Update, States] = {}

    def updates(self, edge: Edge) -> list[Update]:
        return [update for update in edge.updates if update[0] in self.tracked]

    def guard(self, condition: Formula) -> tuple[States, States]:
        """Where it may hold, and where it must."""
        if condition not in self._guards:
            table, any_of = self._table(condition).items(), self.diagrams.any_of
            self._guards[condition] = (
                any_of(states for (_, high), states in table if high),
                any_of(states for (low, _), states in table if low),
            )
        return self._guards[condition]

    def _table(self, formula: Formula) -> Table:
        diagrams = self.diagrams
        if isinstance(formula, int):
            return {(formula, formula): diagrams.everything}
        operator, *operands = formula
        if operator == "var":
            if operands[0] in self.tracked:
                return diagrams.table(operands[0])
            cells = diagrams.cells[operands[0]]
            return {(cells[0][0], cells[-1][1]): diagrams.everything}
        first, *rest = map(self._table, operands)
        if operator in ("not", "if"):
            return self._combine(operator, [first, *rest])
        for table in rest:
            first = self._combine(operator, [first, table])
        return first

    def _combine(self, operator: str, tables: list[Table]) -> Table:
        nothing = self.diagrams.nothing
        rows: list[tuple[list[Span], States]] = [([], self.diagrams.everything)]
        for table in tables:
            self.diagrams.charge(self.budget, len(rows) * len(table))
            rows = [
                ([*spans, span], both)
                for spans, earlier in rows
                for span, states in table.items()
                if (both := earlier & states) != nothing
            ]
        combined: Table = {}
        for spans, states in rows:
            result = apply_to_spans(operator, spans)
            combined[result] = combined.get(result, nothing) | states
        return combined

    def _relation(self, update: Update) -> States:
        if update not in self._relations:
            self._relations[update] = self.diagrams.any_of(
                states & self.diagrams.holding(update[0], span, 1)
                for span, states in self._table(update[1]).items()
            )
        return self._relations[update]

    def after(self, states: States, updates: Sequence[Update]) -> States:
        for update in updates:
            index, formula = update
            now, _, _, back = self.diagrams.mover(index)
            if isinstance(formula, int):
                states = states.exists(now) & self.diagrams.holding(index, (formula, formula))
            else:
                moved = states.apply_exists(BooleanOperator.AND, self._relation(update), now)
                states = moved.substitute(back)
        return states

    def before(self, states: States, updates: Sequence[Update]) -> States:
        """The states from which these updates may lead into a set."""
        for update in reversed(updates):
            index, formula = update
            now, later, onward, _ = self.diagrams.mover(index)
            if isinstance(formula, int):
                value = self.diagrams.holding(index, (formula, formula))
                states = states.apply_exists(BooleanOperator.AND, value, now)
            else:
                moved = states.substitute(onward)
                states = moved.apply_exists(BooleanOperator.AND, self._relation(update), later)
        return states
