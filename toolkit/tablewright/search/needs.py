"""What must hold for play to go some way, in parts that can each be seen to alone."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Any

from tablewright.engine.faults import RuleError
from tablewright.engine.state import Names, State
from tablewright.program import ops, tree
from tablewright.program.model import Program
from tablewright.program.tree import Expression
from tablewright.program.types import FLAG, NUMBER, Choice, Zone
from tablewright.search.cells import Cell, read, topics

_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_MOST_CLAUSES = 16


class Precondition:
    #: The state, fields and `#cards` that it turns on.
    topics: frozenset[Any]
    #: Whether it can be judged only on the spot, so that no plan can see to it.
    is_local = False

    @cached_property
    def asked_under(self) -> list[Any]:
        """The topics under which to look for whatever would help."""
        return sorted(self.topics)

    def gap(self, state: State, names: Names | None = None) -> int:
        """How far it is from holding. 0 if it holds."""
        raise NotImplementedError


#: Needs of which any one will do.
Clause = tuple[Precondition, ...]


class _Authored(Precondition):
    def __init__(self, reads: Iterable[Expression | None], card: str) -> None:
        self._names = {"you": "@1", "this": card}
        nodes = [read.node for read in reads if read]
        self.topics = topics_of(nodes)
        self.is_local = any(map(_has_local_names, nodes))

    def gap(self, state: State, names: Names | None = None) -> int:
        state.work = 0
        try:
            return self._gap(state, names or self._names)
        except (RuleError, KeyError):
            # A condition may make no sense away from where it is written.
            return 1

    def _gap(self, state: State, names: Names) -> int:
        raise NotImplementedError


class Condition(_Authored):
    """An author's condition, or one part of it, which must come out as `wanted`."""

    def __init__(self, expression: Expression, wanted: bool, card: str) -> None:
        super().__init__([expression], card)
        self.expression, self.wanted = expression, wanted
        #: For a comparison of numbers: the sign that must hold, and its two sides.
        self.sign = ""
        match expression.node:
            case tree.Operation(operator=sign, operands=(left, right)) if (
                sign in _OPPOSITE and left.type == NUMBER
            ):
                self.sign = sign if wanted else _OPPOSITE[sign]
                self.left, self.right = (replace(expression, node=side) for side in (left, right))

    def measure(self, state: State, names: Names | None) -> int:
        """The left side of a comparison."""
        try:
            return int(state.evaluate(self.left, names or self._names))
        except RuleError:
            return 0

    def _gap(self, state: State, names: Names) -> int:
        evaluators = state.runtime.evaluators
        if not self.sign:
            return bool(evaluators[self.expression](state, names)) != self.wanted
        over: int = evaluators[self.left](state, names) - evaluators[self.right](state, names)
        match self.sign:
            case "==":
                return abs(over)
            case "!=":
                return over == 0
            case ">" | ">=":
                return max((self.sign == ">") - over, 0)
        return max(over + (self.sign == "<"), 0)


class Price(_Authored):
    """One part of a cost."""

    def __init__(
        self, program: Program, part: ops.Assign | ops.Call, card: str, words: Callable[[], str]
    ) -> None:
        self.cost, self._words = (part,), words
        if isinstance(part, ops.Assign):
            super().__init__([part.target, part.value], card)
            return
        super().__init__(part.arguments.values(), card)
        needs = program.effects[part.effect].needs
        tested = topics_of([needs.node] if needs else [])
        self.topics |= tested.intersection(part.arguments) or tested

    @property
    def words(self) -> str:
        """Those of the whole cost."""
        return self._words()

    def _gap(self, state: State, names: Names) -> int:
        return not state.runtime.payable[self.cost](state, names)


class Holding(Precondition):
    """A cell must hold a value or, by `sign`, at least or at most that much."""

    def __init__(self, cell: Cell, value: Any, sign: str = "==") -> None:
        self.cell, self.value, self.sign = cell, value, sign
        self.topics = frozenset([cell])
        if way := {">=": 1, "<=": -1}.get(sign):
            self.asked_under = [(cell[1], way)]

    def eased(self, state: State) -> "Holding | None":
        """What is left of it, once play has done without it in this state."""
        if not self.gap(state):
            return self
        is_number = self.sign in (">=", "<=")
        return Holding(self.cell, read(state, self.cell) or 0, self.sign) if is_number else None

    def gap(self, state: State, names: Names | None = None) -> int:
        held = read(state, self.cell)
        match self.sign:
            case "==":
                return held != self.value and bool(held or self.value)
            case "!=":
                return held == self.value or not (held or self.value)
            case "lacks":
                return self.value in held
        over: int = (held or 0) - self.value
        return max(-over if self.sign == ">=" else over, 0)


class Failing(Precondition):
    """A clause must not hold."""

    def __init__(self, clause: Clause) -> None:
        self.clause = clause
        self.topics = frozenset(topic for need in clause for topic in need.topics)
        self.asked_under = sorted(self.topics, key=str)

    def gap(self, state: State, names: Names | None = None) -> int:
        return not gap_of(self.clause, state, names)


def gap_of(clause: Clause, state: State, names: Names | None = None) -> int:
    return min([need.gap(state, names) for need in clause], default=1)


def is_spent(clause: Clause, before: State, after: State) -> bool:
    return gap_of(clause, after) > gap_of(clause, before)


def topics_in(clause: Clause) -> set[str]:
    """The state, fields and `#cards` that it turns on."""
    found = (topic for need in clause for topic in need.topics)
    return {one for t in found for one in (topics(t) if isinstance(t, tuple) else (t,))}


class Needs:
    """Makes clauses, so that a condition that is written twice is the same need."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._made: dict[tuple[tree.Node, bool, str], Condition] = {}

    def of_condition(self, condition: Expression | None, wanted: bool, card: str) -> list[Clause]:
        if condition is None:
            return [] if wanted else [()]
        match condition.node:
            case tree.Constant(value=value):
                return [] if bool(value) == wanted else [()]
            case tree.Operation(operator="not", operands=(inner,)):
                return self.of_condition(replace(condition, node=inner), not wanted, card)
            case tree.TermUse(term=tree.Term(value=Expression() as value), arguments=()) if (
                isinstance(value.node, tree.Operation) and value.node.operator in ("and", "or")
            ):
                return self.of_condition(value, wanted, card)
            case tree.Operation(operator="and" | "or" as joint, operands=operands):
                parts = [
                    self.of_condition(replace(condition, node=part), wanted, card)
                    for part in operands
                ]
                if (joint == "and") == wanted:
                    return [clause for part in parts for clause in part]
                if (either := any_of(parts)) is not None:
                    return either
        key = condition.node, wanted, card
        if key not in self._made:
            self._made[key] = Condition(condition, wanted, card)
        return [(self._made[key],)]

    def of_option(self, option: ops.Option, card: str) -> list[Clause]:
        prices = self.of_cost(option.cost, card, option.cost_words)
        return [*self.of_condition(option.condition, True, card), *prices]

    def of_cost(self, cost: ops.Cost, card: str, words: Callable[[], str]) -> list[Clause]:
        parts = (one for part in cost for one in self._amounts(part))
        return [(Price(self._program, part, card, words),) for part in parts]

    def of_bonus(self, bonus: Expression, sign: str, number: int) -> list[Clause]:
        node = tree.Operation(FLAG, sign, (bonus.node, tree.Constant(NUMBER, number)))
        return self.of_condition(replace(bonus, node=node), True, "")

    def _amounts(self, part: ops.Assign | ops.Call) -> list[ops.Assign | ops.Call]:
        """A payment of several optional amounts, as one payment for each."""
        if isinstance(part, ops.Call) and len(part.arguments) > 1:
            takes = self._program.effects[part.effect].takes.values()
            if all(taken.optional and taken.type == NUMBER for taken in takes):
                return [replace(part, arguments={k: v}) for k, v in part.arguments.items()]
        return [part]


def any_of(ways: list[list[Clause]]) -> list[Clause] | None:
    """The clauses that hold if all those of any one way do. None if they are too many."""
    count = 1
    for way in ways:
        count *= len(way)
    if count > _MOST_CLAUSES:
        return None
    return [tuple(dict.fromkeys(n for part in parts for n in part)) for parts in product(*ways)]


def topics_of(nodes: Iterable[tree.Node]) -> frozenset[str]:
    pending, entered = list(nodes), set()
    found, reads_zones = set(), False
    while pending:
        for node in tree.walk(pending.pop()):
            reads_zones |= isinstance(node.type, Zone)
            match node:
                case tree.State(field=field) | tree.Get(field=field):
                    found.add(field.id)
                case tree.Index(key=tree.Node(type=Choice(options))):
                    found.update(options)
                case tree.Named(sort="card"):
                    found.add(f"#{node.id}")
                case tree.TermUse(term=term) if term.value and term not in entered:
                    entered.add(term)
                    pending.append(term.value.node)
    if reads_zones and not any(topic[0] == "#" for topic in found):
        found.add("@zone")
    return frozenset(found)


def _has_local_names(node: tree.Node) -> bool:
    nodes = list(tree.walk(node))
    known = {
        "you",
        "this",
        *(n for one in nodes if isinstance(one, tree.Lambda) for n in one.names),
    }
    return any(
        tree.question_of(one)
        or (isinstance(one, tree.Local | tree.Picked) and one.name not in known)
        for one in nodes
    )
