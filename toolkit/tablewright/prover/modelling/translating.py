"""Turns expressions and changes into formulas. What is not followed becomes a free value.

That goes for any node that has no case here, so a new one cannot make a proof false.
"""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from tablewright.program import ops, tree, types
from tablewright.prover.formulas import (
    FALSE,
    TRUE,
    Formula,
    frees,
    make,
    negate,
    reads,
    span_of,
    variable,
)
from tablewright.prover.model import Update
from tablewright.prover.modelling.bounds import BoundsFinder
from tablewright.prover.modelling.kept_cards import KeptCards
from tablewright.prover.modelling.naming import STEP, Names
from tablewright.prover.modelling.possible import Possible, Tokens
from tablewright.prover.modelling.tracing import Tracer
from tablewright.prover.modelling.variables import MOST_WORDS, Variables, is_plain
from tablewright.source import limits

_COMPARISONS = {"==", "!=", "<", "<=", ">", ">="}


class FreeTest(NamedTuple):
    #: What must have happened for it to hold.
    needs: Tokens
    #: The card, if it asks whether that one is in a zone.
    card: str | None


class Translator:
    def __init__(self, tracer: Tracer) -> None:
        self._tracer, self._bounds = tracer, BoundsFinder(tracer.values)
        self.variables = Variables()
        self.kept_cards = KeptCards(tracer.values, self.variables)
        #: What conditions asked about that the model does not follow.
        self.unfollowed: dict[str, None] = {}
        #: By the free value that stands for it, each test that is not followed.
        self.free_tests: dict[Formula, FreeTest] = {}

    def optional(self, condition: tree.Expression | None, names: Names) -> Formula:
        return self.formula(condition.node, names) if condition else TRUE

    def formula(self, node: tree.Node, names: Names) -> Formula:
        exact = self._exact(node, names)
        if exact is None:
            exact = self.kept_cards.formula(node)
        return self._loose(node, names) if exact is None else exact

    def _exact(self, node: tree.Node, names: Names) -> Formula | None:
        match node:
            case _ if not is_plain(node.type):
                return None
            case tree.Constant(value=value):
                return self.variables.word(value) if isinstance(value, str) else int(value)
            case tree.State(field=field):
                return variable(self.variables.state(field))
            case tree.Local(name=name) if isinstance(names.get(name), int | tuple):
                return names[name]  # type: ignore[no-any-return]
            case tree.Arithmetic():
                parts = [(sign, self.formula(part, names)) for sign, part in node.rest]
                first = self.formula(node.first, names)
                if parts[0][0] in "+-" and len(parts) > 1:
                    return make("+", first, *(make(sign, 0, part) for sign, part in parts))
                return reduce(lambda total, part: make(part[0], total, part[1]), parts, first)
            case tree.Operation():
                return self._operation(node, names)
            case tree.Function():
                return self._function(node, names)
            case tree.TermUse(term=term) if term.value and not term.picks:
                if all(is_plain(a.type) and not isinstance(a, tree.Lambda) for a in node.arguments):
                    given = (self.formula(argument, names) for argument in node.arguments)
                    own = {n: names[n] for n in ("you", "this", STEP) if n in names}
                    return self.formula(
                        term.value.node, own | dict(zip(term.takes, given, strict=False))
                    )
        return None

    def _operation(self, node: tree.Operation, names: Names) -> Formula | None:
        operator, operands = node.operator, node.operands
        if operator == "in" and is_plain(operands[0].type):
            item, items = self.formula(operands[0], names), self.items(operands[1], names)
            if items is None:
                return None
            return make("or", *(make("and", self.compare("==", item, v), h) for v, h in items))
        if operator == "given" and (items := self.items(operands[0], names)) is not None:
            return make("or", *(held for _, held in items))
        if not all(is_plain(operand.type) for operand in operands):
            return None
        parts = [self.formula(operand, names) for operand in operands]
        if operator in _COMPARISONS:
            return self.compare(operator, *parts)
        if operator == "negate":
            return make("-", 0, *parts)
        if operator == "given":
            return self.compare("!=", parts[0], 0)
        return make(operator, *parts) if operator in ("and", "or", "not", "if") else None

    def compare(self, operator: str, a: Formula, b: Formula) -> Formula:
        if operator in ("!=", ">", "<"):
            return negate(self.compare({"!=": "==", ">": "<=", "<": ">="}[operator], a, b))
        test = make("<=", b, a) if operator == ">=" else make(operator, a, b)
        loose = frees(test)
        if not loose:
            return test
        low, high = span_of(test, lambda index: self.variables.declared[index][1:3])
        if low == high:
            return low
        is_simple = (a in loose and isinstance(b, int)) or (b in loose and isinstance(a, int))
        return test if is_simple else ("free", test, 0, 1)

    def items(self, node: tree.Node, names: Names) -> list[tuple[Formula, Formula]] | None:
        """A status or a written list: each item, and whether it is there."""
        match node:
            case tree.State(field=field) if isinstance(field.type, types.Parts):
                return [(n, variable(index)) for n, index in self.variables.boxes(field).items()]
            case tree.Constant(value=tuple(values)):
                return [(self.variables.word(v) if isinstance(v, str) else v, TRUE) for v in values]
            case tree.Operation(operator="list" | "only", operands=operands):
                if all(is_plain(operand.type) for operand in operands):
                    return [(self.formula(operand, names), TRUE) for operand in operands]
            case tree.Operation(operator="to", operands=operands):
                low, high = (self.formula(operand, names) for operand in operands)
                if isinstance(low, int) and isinstance(high, int) and high - low < 1_000:
                    return [(n, TRUE) for n in range(low, high + 1)]
            case tree.TermUse(term=term, arguments=()) if term.value and not term.picks:
                return self.items(term.value.node, {})
            case tree.Function(name="where", arguments=(listed, tree.Lambda() as each)):
                if (items := self.items(listed, names)) is not None:
                    return [(v, make("and", h, self._for(each, v, names))) for v, h in items]
        return None

    def _for(self, each: tree.Lambda, item: Formula, names: Names) -> Formula:
        return self.formula(each.body, names | {each.names[0]: item})

    def _function(self, node: tree.Function, names: Names) -> Formula | None:
        name, arguments = node.name, node.arguments
        if name == "abs":
            number = self.formula(arguments[0], names)
            return make("max", number, make("-", 0, number))
        items = self.items(arguments[0], names) if arguments else None
        if items is None:
            return None
        if name == "count" or (name == "any" and len(arguments) == 1):
            return make("+" if name == "count" else "or", *(held for _, held in items))
        if isinstance(each := arguments[-1], tree.Lambda):
            items = [(self._for(each, item, names), held) for item, held in items]
        if name in ("any", "all"):
            if name == "any":
                return make("or", *(make("and", held, item) for item, held in items))
            return make("and", *(make("or", negate(held), item) for item, held in items))
        if name == "sum":
            return make("+", *(make("if", held, item, 0) for item, held in items))
        if name in ("max", "min") and items and all(held == TRUE for _, held in items):
            return reduce(lambda a, b: make(name, a, b), (item for item, _ in items))
        return None

    def _loose(self, node: tree.Node, names: Names) -> Formula:
        used = [names.get(part.name) for part in tree.walk(node) if isinstance(part, tree.Local)]
        key = (node, *(value.key if isinstance(value, Possible) else value for value in used))
        self.unfollowed |= dict.fromkeys(_subjects(node))
        if node.type == types.NUMBER:
            low, high = self._bounds.of(node, names)
            return low if low == high else ("free", key, low, high)
        if node.type != types.FLAG:
            return ("free", key, 0, MOST_WORDS)
        truth = self._tracer.values.truth(node, names | {STEP: None})
        if truth.needs is None or not truth.may_fail:
            return FALSE if truth.needs is None else TRUE
        free = ("free", key, 0, 1)
        self.free_tests[free] = FreeTest(truth.needs, self._card_sought(node, names))
        return make("and", self.variables.having(truth.needs), free)

    def _card_sought(self, node: tree.Node, names: Names) -> str | None:
        match node:
            case tree.Operation(_, "in", (card, tree.Operation(operator="contents"))):
                return self._tracer.values.value(card, names).only  # type: ignore[no-any-return]
        return None

    def is_open(self, option: ops.Option, names: Names) -> Formula:
        condition = self.optional(option.condition, names)
        return make("and", condition, self.affordable(option.cost, names))

    def affordable(self, cost: ops.Cost, names: Names) -> Formula:
        return make("and", *(self._can_pay(part, names) for part in cost))

    def _can_pay(self, part: ops.Assign | ops.Call, names: Names) -> Formula:
        if isinstance(part, ops.Call):
            if part.spread or part.by:
                return ("free", part, 0, 1)
            payable = self._tracer.program.effects[part.effect].payable
            return self.optional(payable, self.arguments(part, names | {STEP: None}))
        target = part.target.node
        if target.type != types.NUMBER or not isinstance(target, tree.State | tree.Local):
            return ("free", part, 0, 1)
        least = self.optional(target.field.minimum, {}) if isinstance(target, tree.State) else 0
        if least == -limits.NUMBER or (isinstance(target, tree.State) and not target.field.minimum):
            least = 0
        price = make("+", self.formula(part.value.node, names), least)
        return self.compare(">=", self.formula(target, names), price)

    def arguments(self, call: ops.Call, names: Names) -> Names:
        own = self._tracer.arguments(call, names)
        for name, taken in self._tracer.program.effects[call.effect].takes.items():
            if is_plain(taken.type):
                given = call.arguments.get(name, taken.default)
                scope = names if name in call.arguments else own
                own[name] = self.formula(given.node, scope) if given else 0
        return own

    def updates(self, step: ops.Assign, index: int, names: Names) -> list[Update]:
        """For a change to a number, flag or word that this variable holds."""
        target, value = step.target.node, self.formula(step.value.node, names)
        if step.verb != "set":
            value = make("+" if step.verb == "gain" else "-", variable(index), value)
        if target.type == types.NUMBER:
            field = target.field if isinstance(target, tree.State) else None
            low = self.optional(field.minimum, {}) if field and field.minimum else -limits.NUMBER
            high = self.optional(field.maximum, {}) if field and field.maximum else limits.NUMBER
            value = make("max", low, make("min", value, high))
        return [(index, value)]

    def box_updates(self, step: ops.Assign, field: types.Field, names: Names) -> list[Update]:
        boxes, items = self.variables.boxes(field), self.items(step.value.node, names)
        updates = []
        for number, index in boxes.items():
            hit: Formula = ("free", (step, number), 0, 1)
            if items is not None:
                hit = make("or", *(make("and", h, self.compare("==", v, number)) for v, h in items))
            box = variable(index)
            new = make("or", box, hit) if step.verb == "mark" else make("and", box, negate(hit))
            if new != box:
                updates.append((index, new))
        own = set(boxes.values())
        if all((own - {index}).isdisjoint(reads(new)) for index, new in updates):
            return updates
        # Every box is worked out from the status as it was.
        spare = [self.variables.index(("spare", n)) for n in range(len(updates))]
        return [
            *zip(spare, (new for _, new in updates), strict=True),
            *((index, variable(s)) for s, (index, _) in zip(spare, updates, strict=True)),
            *((s, 0) for s in spare),
        ]


def _subjects(node: tree.Node) -> Iterable[str]:
    for part in tree.walk(node):
        if isinstance(part, tree.Get | tree.State) and is_plain(part.type):
            yield part.field.id.lstrip("@/")
    yield from _named_by_choices(node)


def _named_by_choices(node: tree.Node) -> Iterable[str]:
    """The fields that `you[resource]` may read, here or in a term."""
    for part in tree.walk(node):
        if isinstance(part, tree.Index) and isinstance(part.key.type, types.Choice):
            yield from part.key.type.options
        elif isinstance(part, tree.TermUse) and part.term.value:
            yield from _named_by_choices(part.term.value.node)
