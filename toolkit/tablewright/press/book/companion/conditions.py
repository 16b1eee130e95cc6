"""Conditions that are partly on the group's table. Only what is still in doubt is asked."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import NamedTuple

from tablewright.press.book.companion.knowledge import Knowledge, with_values
from tablewright.program import ops, tree
from tablewright.program.tree import Constant, Expression, Node, Operation
from tablewright.program.types import FLAG, NUMBER
from tablewright.source.findings import Location

_UNASKED, _YES, _NO = range(3)


class Test(NamedTuple):
    """Until all is answered, it may hold at best and yet not at worst."""

    at_best: Node
    at_worst: Node
    #: Puts the questions that settle it.
    asking: ops.Block = ()

    def negated(self) -> "Test":
        best, worst = (Operation(FLAG, "not", (node,)) for node in (self.at_worst, self.at_best))
        return Test(best, worst, self.asking)


#: Gives the question for some words, from the statuses that they name, and what yes and no do.
Asker = Callable[[str, tuple[str, ...], ops.Block, ops.Block], ops.Op]


class Conditions:
    """Those that are tested at one moment, and so share their answers."""

    def __init__(
        self, knowledge: Knowledge, where: Location, ask: Asker, word: Callable[[Expression], str]
    ) -> None:
        self._knowledge, self._where, self._ask, self._word = knowledge, where, ask, word
        self._answers: dict[Hashable, tree.Local] = {}

    def forgetting(self) -> ops.Block:
        """It must run before any of the questions."""
        return tuple(self._assign("let", name, _UNASKED) for name in self._answers.values())

    def expression(self, node: Node) -> Expression:
        return Expression("", self._where, node)

    def when(self, node: Node, then: ops.Block, otherwise: ops.Block = ()) -> ops.If:
        return ops.If(self._where, (ops.Arm(self._where, self.expression(node), then),), otherwise)

    def test(self, node: Node) -> Test:
        if self._knowledge.knows(node):
            return Test(node, node)
        statuses = self._knowledge.read_by(self.expression(node))
        match node:
            case Operation(operator="not", operands=(inner,)) if statuses:
                return self.test(inner).negated()
            case Operation(operator="and" | "or") if statuses:
                return self.joined(node.operator, [self.test(part) for part in node.operands])
            case Operation(operator="if", operands=operands) if statuses:
                condition, then, otherwise = map(self.test, operands)
                cases = ([condition, then], [condition.negated(), otherwise])
                return self.joined("or", [self.joined("and", case) for case in cases])
            case tree.TermUse(term=term) if statuses and term.value and _is_spelt_out(term):
                given = dict(zip(term.takes, node.arguments, strict=True))
                return self.test(with_values(term.value.node, given))
        return self.question(node, self._word(self.expression(node)), statuses)

    def question(self, about: Hashable, words: str, statuses: tuple[str, ...]) -> Test:
        name = self._answers.setdefault(about, tree.Local(NUMBER, f"#answer {len(self._answers)}"))
        yes, no = ((self._assign("set", name, answer),) for answer in (_YES, _NO))
        asking = self.when(_compared(name, "==", _UNASKED), (self._ask(words, statuses, yes, no),))
        return Test(_compared(name, "!=", _NO), _compared(name, "==", _YES), (asking,))

    def joined(self, operator: str, tests: list[Test]) -> Test:
        if len(tests) < 2:
            return tests[0] if tests else Test(Constant(FLAG, True), Constant(FLAG, True))
        best = Operation(FLAG, operator, tuple(test.at_best for test in tests))
        worst = Operation(FLAG, operator, tuple(test.at_worst for test in tests))
        doubt = Operation(FLAG, "!=", (best, worst))
        asking = (self.when(doubt, test.asking) for test in tests if test.asking)
        return Test(best, worst, tuple(asking))

    def gate(self, test: Test) -> Expression:
        """Whether it may hold, with nothing asked."""
        unasked: dict[str, Node]
        unasked = {name.name: Constant(NUMBER, _UNASKED) for name in self._answers.values()}
        return self.expression(with_values(test.at_best, unasked))

    def _assign(self, verb: str, name: tree.Local, answer: int) -> ops.Assign:
        target = replace(self.expression(name), text=name.name)
        value = self.expression(Constant(NUMBER, answer))
        return ops.Assign(self._where, "let" if verb == "let" else "set", target, value)


def _compared(name: Node, operator: str, answer: int) -> Node:
    return Operation(FLAG, operator, (name, Constant(NUMBER, answer)))


def _is_spelt_out(term: tree.Term) -> bool:
    """Whether its value can stand in for it."""
    return not any(taken.about for taken in term.takes.values())
