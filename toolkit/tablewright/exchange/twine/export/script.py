"""A pack's state, expressions and changes as SugarCube's variables and code."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from tablewright.exchange.twine.export.words import quoted
from tablewright.exchange.twine.naming import Ids
from tablewright.program import tree
from tablewright.program.model import Program
from tablewright.program.ops import Assign
from tablewright.program.tree import constant_number, question_of
from tablewright.program.types import FLAG, NUMBER, TEXT, Choice, Field, Parts

#: The code for each name that a step or a term has given.
Names = Mapping[str, str]

_OPERATORS = {"==": "is", "!=": "isnot", "<": "lt", "<=": "lte", ">": "gt", ">=": "gte"}
_OPERATORS |= {"and": "and", "or": "or"}
_LONGEST = 20_000


class BeyondTwineError(Exception):
    """It speaks of cards, players or anything else that only the table knows."""


class ScriptWriter:
    def __init__(self, program: Program) -> None:
        self._program, self._ids = program, Ids()
        self._names: dict[object, str] = {}
        #: The state that has been spoken of.
        self._used: dict[str, Field] = {}
        self._flags: list[str] = []

    def variable(self, key: object, wanted: str) -> str:
        if key not in self._names:
            safe = re.sub(r"\W", "", wanted, flags=re.ASCII)
            self._names[key] = "$" + self._ids.fresh(safe if safe[:1].isalpha() else f"v{safe}")
        return self._names[key]

    def flag(self, key: object, wanted: str) -> str:
        """A flag of the export's own, which starts false."""
        if key not in self._names:
            self._flags.append(self.variable(key, wanted))
        return self._names[key]

    def _state(self, field: Field) -> str:
        if not (field.type in (FLAG, NUMBER, TEXT) or isinstance(field.type, Choice)):
            raise BeyondTwineError
        self._used[field.id] = field
        return self.variable(field.id, field.id)

    def _boxes(self, node: tree.Node) -> dict[int, str]:
        if not (isinstance(node, tree.State) and isinstance(node.field.type, Parts)):
            raise BeyondTwineError
        self._used[id_ := node.field.id] = node.field
        return {
            n: self.variable((id_, n), f"{id_}_{n}") for n in range(1, node.field.type.count + 1)
        }

    def starts(self) -> Iterator[str]:
        for id_, field in self._program.state.items():
            if id_ in self._used:
                yield from self._start(field)
        yield from (f"<<set {flag} to false>>" for flag in self._flags)

    def _start(self, field: Field) -> Iterator[str]:
        nodes = tree.walk(field.start.node) if field.start else ()
        given = [node.value for node in nodes if isinstance(node, tree.Constant)]
        if isinstance(field.type, Parts):
            boxes = self._boxes(tree.State(field.type, field)).items()
            yield from (f"<<set {box} to {_literal(n in given)}>>" for n, box in boxes)
            return
        low, high = constant_number(field.minimum) or 0, constant_number(field.maximum)
        blanks: dict[object, bool | int | str]
        blanks = {FLAG: False, NUMBER: max(low, min(0, high or 0)), TEXT: ""}
        value = _literal(
            field.type.options[0] if isinstance(field.type, Choice) else blanks[field.type]
        )
        with suppress(BeyondTwineError):
            value = self.code(field.start.node, {}) if field.start else value
        yield f"<<set {self._state(field)} to {value}>>"

    def code(self, node: tree.Node, names: Names) -> str:
        code = self._bracketed(node, names)
        return code[1:-1] if code.startswith("(") else code

    def _bracketed(self, node: tree.Node, names: Names) -> str:
        """Code that starts with a bracket ends with its partner."""
        if len(code := self._written(node, names)) > _LONGEST:
            raise BeyondTwineError
        return code

    def _written(self, node: tree.Node, names: Names) -> str:
        match node:
            case tree.Constant(value=bool() | int() | str() as value):
                return _literal(value)
            case tree.State(field=field):
                return self._state(field)
            case tree.Local(name=name) if name in names:
                return names[name]
            case tree.Arithmetic() if node.type == NUMBER:
                total = self._bracketed(node.first, names)
                for sign, part in node.rest:
                    total = _worked(total, sign, self._bracketed(part, names))
                return total
            case tree.Operation():
                return self._operation(node, names)
            case tree.Function():
                return self._function(node, names)
            case tree.TermUse(term=term) if term.value and not term.picks:
                given = (self._bracketed(argument, names) for argument in node.arguments)
                return self._bracketed(term.value.node, dict(zip(term.takes, given, strict=True)))
        raise BeyondTwineError

    def _items(self, node: tree.Node, names: Names) -> list[str]:
        match node:
            case tree.Constant(value=tuple(values)):
                return [_literal(value) for value in values]
            case tree.Operation(operator="list" | "only", operands=operands):
                return [self._bracketed(operand, names) for operand in operands]
            case tree.Operation(
                operator="to", operands=(tree.Constant() as a, tree.Constant() as b)
            ):
                if b.value - a.value < 1_000:
                    return [_literal(number) for number in range(a.value, b.value + 1)]
        raise BeyondTwineError

    def at_random(self, node: tree.Node, names: Names) -> str:
        if isinstance(node, tree.Operation) and node.operator == "to":
            return "random({}, {})".format(*(self.code(end, names) for end in node.operands))
        return f"either({', '.join(self._items(node, names))})"

    def _operation(self, node: tree.Operation, names: Names) -> str:
        operator, operands = node.operator, node.operands
        if operator == "in":
            item = self._bracketed(operands[0], names)
            if not isinstance(operands[1].type, Parts):
                return _any([f"{item} is {other}" for other in self._items(operands[1], names)])
            boxes = self._boxes(operands[1])
            if item.isdecimal():
                return boxes.get(int(item), "false")
            return _any([f"({item} is {n} and {box})" for n, box in boxes.items()])
        parts = [self._bracketed(operand, names) for operand in operands]
        if operator in _OPERATORS:
            return f"({f' {_OPERATORS[operator]} '.join(parts)})"
        forms = {"not": "(not {})", "negate": "(0 - {})", "if": "({} ? {} : {})"}
        if operator not in forms:
            raise BeyondTwineError
        return forms[operator].format(*parts)

    def _function(self, node: tree.Function, names: Names) -> str:
        if question := question_of(node):
            return names.get(f"ask {question}") or f"confirm({quoted(question)})"
        match node.name, node.arguments:
            case "count", (status,):
                return f"({' + '.join(f'({box} ? 1 : 0)' for box in self._boxes(status).values())})"
            case (("min" | "max"), (listed,)) if items := self._items(listed, names):
                return f"Math.{node.name}({', '.join(items)})"
            case "abs", (number,):
                return "Math.max({0}, 0 - {0})".format(self._bracketed(number, names))
        raise BeyondTwineError

    def change(self, step: Assign, names: Names) -> str:
        target = step.target.node
        if step.verb == "let":
            raise BeyondTwineError
        if step.verb in ("mark", "unmark"):
            boxes, to = self._boxes(target), _literal(step.verb == "mark")
            return "".join(
                f"<<set {box} to {to}>>"
                if item == str(number)
                else f"<<if {item} is {number}>><<set {box} to {to}>><</if>>"
                for item in self._items(step.value.node, names)
                for number, box in boxes.items()
                if item == str(number) or not item.isdecimal()
            )
        name, value = self._bracketed(target, names), self.code(step.value.node, names)
        if step.verb != "set":
            sign = "+" if step.verb == "gain" else "-"
            value = f"{name} {sign} {self._bracketed(step.value.node, names)}"
        if isinstance(target, tree.State) and target.type == NUMBER:
            value = self._bounded(value, step, target.field)
        return f"<<set {name} to {value}>>"

    def _bounded(self, value: str, step: Assign, field: Field) -> str:
        low, high = (
            bound and self.code(bound.node, {}) for bound in (field.minimum, field.maximum)
        )
        amount = constant_number(step.value)
        if amount is not None and amount >= 0:
            least, most = constant_number(field.minimum), constant_number(field.maximum)
            is_set = step.verb == "set"
            if step.verb == "gain" or (is_set and least is not None and amount >= least):
                low = None
            if step.verb == "lose" or (is_set and most is not None and amount <= most):
                high = None
        value = f"Math.min({value}, {high})" if high else value
        return f"Math.max({value}, {low})" if low else value

    def affordable(self, payment: Assign, names: Names) -> str:
        target = payment.target.node
        least = target.field.minimum if isinstance(target, tree.State) else None
        price = self._bracketed(payment.value.node, names)
        if least and constant_number(least) != 0:
            price = f"{price} + {self._bracketed(least.node, {})}"
        return f"{self._bracketed(target, names)} gte {price}"


def _literal(value: bool | int | str) -> str:
    if isinstance(value, str):
        return quoted(value)
    return f"({value})" if value < 0 else str(value).lower()


def _any(tests: list[str]) -> str:
    return f"({' or '.join(tests)})" if tests else "false"


def _worked(left: str, sign: str, right: str) -> str:
    if len(left) > _LONGEST:
        raise BeyondTwineError
    if sign in "+-*":
        return f"({left} {sign} {right})"
    # JavaScript's remainder takes the sign of the left side, and ours that of the right.
    code = (
        f"Math.floor({left} / {right})"
        if sign == "/"
        else f"((({left} % {right}) + {right}) % {right})"
    )
    return code if right.isdecimal() and int(right) else f"({right} is 0 ? 0 : {code})"
