"""Expressions as Python source."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, assert_never

from tablewright.engine.compiler.step_costs import least_cost
from tablewright.engine.compiler.unit import Line, Unit, call, dict_of, tuple_of
from tablewright.engine.functions import span
from tablewright.program import tree
from tablewright.program.tree import Expression, Lambda, Named, Node
from tablewright.program.types import (
    FLAG,
    NUMBER,
    REGION,
    Formula,
    ListOf,
    RangeTable,
    Record,
    Thing,
    blank_value,
)
from tablewright.source.limits import NUMBER as LARGEST
from tablewright.source.limits import STEPS_BETWEEN_CHOICES

_IN_PLACE = {
    "not": "(not {})",
    "negate": "(-{})",
    "if": "({1} if {0} else {2})",
    "to": "spend(state, span({}, {}))",
    "contents": "contents[{}]",
    "given": "(not not {})",
    "abs": "abs({})",
    "reversed": "{}[::-1]",
    "neighbours": "state.runtime.board.neighbours({})",
    "distance": "state.runtime.board.distance({}, {})",
    "players": "state.players",
    "scenario": "state.scenario",
    **{sign: f"({{}} {sign} {{}})" for sign in ("==", "!=", "<", "<=", ">", ">=", "in")},
}
#: How each way of going through a list starts, what it does with a value, and what it gives.
_FOLDS = {
    "any": ("False", "if {}: return True", "total"),
    "all": ("True", "if not {}: return False", "total"),
    "count": ("0", "total += 1", "total"),
    "sum": ("0", "total += {}", "total"),
    "first": ("None", "return {}", "total"),
    "max": ("[]", "total.append({})", "max(total) if total else 0"),
    "min": ("[]", "total.append({})", "min(total) if total else 0"),
    "list": ("[]", "total.append({})", "tuple(total)"),
}
# Python's own parser allows only so much nesting, so deeper parts become functions of their own.
_DEEPEST, _MOST_STAGES = 20, 6
_LONGEST_SUM, _HEAVIEST_IN_PLACE = 8, 80
_ATOM = re.compile(r"\w+|'\w*'")
_PLAIN = re.compile(r"\w*(\['\w*'\]|'\w*')?")
_ROW, _LOOP = re.compile(r"\brows\[(v\d+)\]"), re.compile(r"for (v\d+) in ")
_VARIABLE = re.compile(r"(v\d+|names|event)\b")


def evaluator(unit: Unit, expression: Expression) -> Any:
    return unit.function(["names"], [Line(0, f"return {Writer(unit).write(expression.node)}")])


class Writer:
    """Writes the expressions of one function."""

    def __init__(self, unit: Unit, loops: int = 0) -> None:
        self._unit, self._runtime = unit, unit.runtime
        #: The source for each name that steps have given. Any other is in the dict `names`.
        self.names: dict[str, str] = {}
        #: The same for the names that Lambdas and terms give.
        self._bound: dict[str, str] = {}
        self._variables: list[str] = []
        self._used: set[str] = set()
        self._depth, self._loops = 0, loops
        #: In a loop: the variables that are the same each time round, and each value that is made
        #: from nothing else, with the variable that keeps it once it has been worked out.
        self._invariant: frozenset[str] | None = None
        self._hoisted: list[tuple[str, str]] = []

    def variable(self) -> str:
        self._variables.append(f"v{len(self._variables)}")
        return self._variables[-1]

    def name(self, name: str) -> str:
        return self._using(self.names.get(name) or f"names[{name!r}]")

    def _using(self, source: str) -> str:
        if variable := _VARIABLE.match(source):
            self._used.add(variable[0])
        return source

    @contextmanager
    def _apart(self) -> Iterator[list[str]]:
        """For what goes in a function of its own. Gives the variables to pass, once it is done."""
        passed: list[str] = []
        used, depth, known = self._used, self._depth, len(self._variables)
        self._used, self._depth = set(), 0
        yield passed
        passed += sorted(self._used.difference(self._variables[known:]))
        self._used, self._depth = used.union(passed), depth

    def kept(self, source: str) -> tuple[str, str]:
        """A value that is needed again: how to work it out the first time, and then to name it."""
        if _ATOM.fullmatch(source):
            return source, source
        variable = self.variable()
        return f"({variable} := {source})", variable

    def write(self, node: Node) -> str:
        if self._depth >= _DEEPEST:
            with self._apart() as passed, self.looping(hoists=False):
                lines = [Line(0, f"return {self.write(node)}")]
            return call(self._unit.define(passed, lines), "state", *passed)
        used, self._used, known = self._used, set(), len(self._variables)
        hoisted = len(self._hoisted)
        self._depth += 1
        source = self._write(node)  # type: ignore[arg-type]
        self._depth -= 1
        free, self._used = self._used.difference(self._variables[known:]), used | self._used
        if self._invariant is None or not free <= self._invariant:
            return source
        # What counts against the limit of steps does so each time round.
        if isinstance(node, Lambda) or _PLAIN.fullmatch(source) or "spend(" in source:
            return source
        while self._hoisted[hoisted:]:  # Its parts need not be kept too.
            source = source.replace(_once(*(part := self._hoisted.pop())), part[1])
        self._hoisted.append((self.variable(), source))
        return _once(*self._hoisted[-1])

    @contextmanager
    def looping(self, *varying: str, hoists: bool = True) -> Iterator[list[str]]:
        """For what a loop repeats. Gives the statements to put before it, once it is done."""
        outer, before = (self._invariant, self._hoisted), list[str]()
        known = frozenset(("names", "event", *self._variables)).difference(varying)
        self._invariant, self._hoisted = known if hoists else None, []
        yield before
        before += (f"{variable} = None" for variable, _ in self._hoisted)
        self._invariant, self._hoisted = outer

    def _write(self, node: tree.AnyNode) -> str:
        match node:
            case tree.Local(name=name) | tree.Picked(name=name):
                return self._using(self._bound[name]) if name in self._bound else self.name(name)
            case tree.Constant():
                return self._literal(node.value)
            case tree.Get():
                return self.field(node)
            case tree.State():
                return f"variables[{node.field.id!r}]"
            case tree.Named():
                return self._named(node)
            case tree.Index():
                return self._index(node)
            case tree.Operation():
                return self._operation(node)
            case tree.Arithmetic():
                return self._arithmetic(node)
            case tree.Lambda():
                variables = [self.variable() for _ in node.names]
                with self.looping(hoists=False):
                    return f"(lambda {', '.join(variables)}: {self.applied(node, *variables)})"
            case tree.Function():
                return self._function(node)
            case tree.TermUse():
                return self._term_use(node)
            case tree.Apply():
                return call(self._using(self._bound[node.name]), self.write(node.subject))
            case _:
                assert_never(node)

    def applied(self, each: Node, *values: str) -> str:
        assert isinstance(each, Lambda)
        outer = self._bound
        self._bound = outer | dict(zip(each.names, values, strict=True))
        self._loops += 1
        body = self.write(each.body)
        self._bound, self._loops = outer, self._loops - 1
        return body

    def _named(self, node: Named) -> str:
        if node.sort == "kind":
            if self._runtime.is_fixed(node.id):
                return self._unit.constant(self._runtime.boxed[node.id])
            return f"every(state, {node.id!r})"
        return self._literal(self._runtime.value_named(node.sort, node.id))

    def _literal(self, value: object) -> str:
        """Only a plain word or number is spelt out, so no author's text can pass for code."""
        return repr(value) if _ATOM.fullmatch(repr(value)) else self._unit.constant(value)

    def field(self, node: tree.Get, *, unmodified: bool = False) -> str:
        owner, key, blank = self.write(node.owner), node.field.id, blank_value(node.type)
        if node.owner.type == REGION:
            return call("do_region_field", "state", owner, repr(key), repr(blank))
        if key == "@occupants":
            return f"contents.get({owner}, ())"
        if isinstance(node.field.type, Formula):
            stored = _read(node.owner, owner, repr(key), "")
            # A condition that a card leaves out holds, as a missing `if` does.
            return f"formula(state, {stored}, {self.name('you')}, {node.type == FLAG or 0})"
        if unmodified or key not in self._runtime.survey.modifiable:
            return _read(node.owner, owner, repr(key), blank)
        if not isinstance(node.owner.type, Thing):
            return _read(node.owner, owner, repr(key), blank)
        return self._modifiable(owner, repr(key), blank, repr(key))

    def _modifiable(self, thing: str, key: str, blank: object, first_key: str) -> str:
        first, thing = self.kept(thing)
        is_modified = f"({first} is not None and ({first_key} in live or {key} in lasting))"
        if first == thing:
            is_modified = f"({first_key} in live or {key} in lasting)"
        plain = f"rows[{thing}].get({key}, {blank!r})"
        return f"(read_field(state, {thing}, {key}, {blank!r}) if {is_modified} else {plain})"

    def _index(self, node: tree.Index) -> str:
        owner, key, blank = self.write(node.owner), self.write(node.key), blank_value(node.type)
        match node.owner.type:
            case Thing():
                first, key = self.kept(key)
                return self._modifiable(owner, key, blank, first)
            case Record():
                return _read(node.owner, owner, key, blank)
        helper = "table_row" if isinstance(node.owner.type, RangeTable) else "nth"
        return call(helper, owner, key, repr(blank))

    def _operation(self, node: tree.Operation) -> str:
        operator, operands = node.operator, node.operands
        if operator == "is":
            return self._is(self.write(operands[0]), operands[1])
        if operator == "in":
            return self._in(*operands)
        written = [self.write(operand) for operand in operands]
        if operator == "to" and all(len(end) < 3 and end.isdigit() for end in written):
            return self._unit.constant(span(*map(int, written)))
        if operator == "bundle":
            assert isinstance(node.type, Record)
            amounts = dict(zip(node.type.fields, written, strict=True))
            return call("do_bundle", "state", dict_of(amounts))
        if operator in ("and", "or"):
            return f"({f' {operator} '.join(written)})"
        if operator == "only" and operands[0].type not in (NUMBER, FLAG):
            first, thing = self.kept(written[0])
            return f"(({thing},) if {first} else ())"
        if operator in ("list", "only"):
            return tuple_of(written)
        return _IN_PLACE[operator].format(*written)

    def _is(self, thing: str, named: Node) -> str:
        assert isinstance(named, Named)
        if named.sort == "card":
            return f"(rows[{thing}].get('@card') == {named.id!r})"
        family = self._unit.constant(self._unit.program.kinds[named.id].family)
        return f"(rows[{thing}].get('@kind') in {family})"

    def _in(self, item: Node, items: Node) -> str:
        if isinstance(item, Named) and item.sort == "card":
            return self._fold("any", items, lambda copy: self._is(self._using(copy), item))
        first, kept = self.kept(self.write(item))
        tests = []
        while isinstance(items, tree.Function) and items.name == "where":
            tests.append(self.applied(items.arguments[1], kept))
            items = items.arguments[0]
        return f"({' and '.join((f'{first} in {self.write(items)}', *reversed(tests)))})"

    def _arithmetic(self, node: tree.Arithmetic) -> str:
        first, rest = self.write(node.first), [(sign, self.write(n)) for sign, n in node.rest]
        pairs, (sign, second) = [f"({sign!r}, {operand})" for sign, operand in rest], rest[0]
        if isinstance(node.type, ListOf):
            one = call("joined" if sign == "+" else "without", "state", first, second)
            return call("combine", "state", first, *pairs) if rest[1:] else one
        if len(rest) <= _LONGEST_SUM and sign in "+-":
            return f"({first} {' '.join(f'{sign} {operand}' for sign, operand in rest)})"
        if len(rest) == 1 and sign in "/%":
            tested, divisor = self.kept(second)
            return f"({first} {sign.replace('/', '//')} {divisor} if {tested} else 0)"
        if len(rest) == 1 and sign == "*":
            made, product = self.kept(f"{first} * {second}")
            return f"({product} if {-LARGEST} < {made} < {LARGEST} else bounded({product}))"
        return call("calculate", first, *pairs)

    def _fold(self, how: str, items: Node, value: Callable[[str], str], empty: str = "") -> str:
        """Goes through a list once, with each `where` and `each` that it is made by."""
        stages: list[tree.Function] = []
        while _is_call(items, "where", "each") and len(stages) < _MOST_STAGES:
            assert isinstance(items, tree.Function)
            stages.append(items)
            items = items.arguments[0]
        is_lazy = how in ("any", "all", "first") and _is_call(items, "reach")
        first, listed = self.kept(self._call(items, "reaching") if is_lazy else self.write(items))
        start, each, result = _FOLDS[how]
        lines = [Line(0, f"total = {empty or start}")]
        if self._loops and not is_lazy:
            lines.append(Line(0, "state.work += len(items)"))
            lines.append(Line(0, f"if state.work > {STEPS_BETWEEN_CHOICES}: raise endless()"))
        with self._apart() as passed, self.looping() as before:
            item, depth = self.variable(), 1
            lines.append(Line(0, f"for {item} in items:"))
            for stage in reversed(stages):
                text, item = self._stage(stage, item)
                lines.append(Line(depth, text))
                depth += text.endswith(":")
            lines += [Line(depth, each.format(value(item))), Line(0, f"return {result}")]
        lines = [*(Line(0, text) for text in before), *rows_kept(lines, passed)]
        whole = call(self._unit.define(["items", *passed], lines), "state", listed, *passed)
        nothing = {"list": "()", "max": "0", "min": "0"}.get(how, empty or start)
        return f"({whole} if {first} else {nothing})"

    def _stage(self, stage: tree.Function, item: str) -> tuple[str, str]:
        """Its statement, and the variable that then holds the item."""
        each = stage.arguments[1]
        body = self.applied(each, item)
        if stage.name == "where":
            return f"if {body}:", item
        item = self.variable()
        if isinstance(each.type, ListOf):
            return f"for {item} in {body}:", item
        return f"if {item} := {body}:" if isinstance(each.type, Thing) else f"{item} = {body}", item

    def _function(self, node: tree.Function) -> str:
        name, arguments = node.name, node.arguments
        if _is_call(node, "where", "each"):
            return self._fold("list", node, str)
        if question := tree.question_of(node):
            return f"{self._using('names')}.get({tree.answer_name(question)!r}, False)"
        if name == "unmodified" and isinstance(arguments[0], tree.Get):
            return self.field(arguments[0], unmodified=True)
        if name in ("any", "all", "sum", "max", "min") and len(arguments) == 2:
            return self._fold(name, arguments[0], lambda item: self.applied(arguments[1], item))
        if name in (*_FOLDS, "last", "top") and len(arguments) == 1:
            return self._of_list(name, arguments[0], repr(blank_value(node.type)))
        if name in _IN_PLACE:
            return _IN_PLACE[name].format(*map(self.write, arguments))
        if name in ("sorted", "highest", "lowest"):
            first, items = self.kept(self.write(arguments[0]))
            ranked = call(f"do_{name}", "state", self._charged(items), self.write(arguments[1]))
            return f"({ranked} if {first}[1:] else {items})"
        return self._call(node, f"do_{name}")

    def _call(self, node: Node, function: str) -> str:
        assert isinstance(node, tree.Function)
        written = [self.write(argument) for argument in node.arguments]
        if written and isinstance(node.arguments[0].type, ListOf):
            written[0] = self._charged(written[0])
        if node.name in ("reach", "path"):
            written.append(repr(least_cost(node.arguments[2], self._unit.program)))
        return call(function, "state", *written)

    def _charged(self, items: str) -> str:
        return f"spend(state, {items})" if self._loops else items

    def _of_list(self, name: str, items: Node, blank: str) -> str:
        if isinstance(items, tree.TermUse) and items.term.value and name in _FOLDS:
            # The term's list need not be made whole, so it is written out here.
            inner = items.term.value.node
            if items.term.weight <= _HEAVIEST_IN_PLACE * 4:
                return self._inline(items, lambda: self._of_list(name, inner, blank))
        if _is_call(items, "where", "each") and name in _FOLDS:
            value = (lambda _: "True") if name == "any" else str
            return self._fold(name, items, value, blank if name == "first" else "")
        match name, items:
            case "max" | "min", tree.Operation(operator="list", operands=(one, other)):
                (first, a), (second, b) = self.kept(self.write(one)), self.kept(self.write(other))
                return f"({a} if {first} {'>' if name == 'max' else '<'} {second} else {b})"
        listed = self.write(items)
        if name in ("sum", "max", "min"):
            return f"{name}({self._charged(listed)} or (0,))"
        if name in ("count", "any"):
            return f"len({listed})" if name == "count" else f"(not not {listed})"
        return f"({listed} or ({blank},))[{0 if name == 'first' else -1}]"

    def _term_use(self, node: tree.TermUse) -> str:
        value = node.term.value
        assert value is not None
        if node.term.weight <= _HEAVIEST_IN_PLACE:
            # A short term costs less than the call to it would.
            return self._inline(node, lambda: self.write(value.node))
        function, passed = self._term(node.term)
        return call(function, "state", *map(self.name, passed), *map(self.write, node.arguments))

    def _inline(self, node: tree.TermUse, write_body: Callable[[], str]) -> str:
        given = [self.kept(self.write(argument)) for argument in node.arguments]
        outer = self._bound
        self._bound = {name: kept for name, (_, kept) in zip(node.term.takes, given, strict=True)}
        body, self._bound = write_body(), outer
        firsts = " and ".join(f"{first} is not None" for first, kept in given if first != kept)
        return f"({body} if {firsts} else None)" if firsts else body

    def _term(self, term: tree.Term) -> tuple[str, Sequence[str]]:
        key = term, self._loops > 0
        if key not in self._unit.terms:
            assert term.value is not None
            writer = Writer(self._unit, loops=int(key[1]))
            writer.names = {name: writer.variable() for name in ("you", "this")}
            writer._bound = {name: writer.variable() for name in term.takes}
            lines = [Line(0, f"return {writer.write(term.value.node)}")]
            passed = {name: v for name, v in writer.names.items() if v in writer._used}
            parameters = [*passed.values(), *writer._bound.values()]
            self._unit.terms[key] = (
                self._unit.define(parameters, rows_kept(lines, parameters)),
                list(passed),
            )
        return self._unit.terms[key]


def _is_call(node: Node, *names: str) -> bool:
    return isinstance(node, tree.Function) and node.name in names


def _read(owner: Node, source: str, key: str, blank: object) -> str:
    row = f"({source} or {{}})" if isinstance(owner.type, Record) else f"rows[{source}]"
    return f"{row}.get({key}, {blank!r})"


def rows_kept(lines: list[Line], parameters: Sequence[str]) -> list[Line]:
    """For code that changes nothing: a row that is read often is looked up only once."""
    whole, kept = "\n".join(line.text for line in lines), list[Line]()
    often = {v for v, count in Counter(_ROW.findall(whole)).items() if count > 2}
    kept += (Line(0, f"r{v} = rows[{v}]") for v in parameters if v in often)
    known = often.intersection(parameters)
    for depth, text, _ in lines:
        kept.append(Line(depth, _ROW.sub(lambda m: f"r{m[1]}" if m[1] in known else m[0], text)))
        if (loop := _LOOP.match(text)) and loop[1] in often:
            kept.append(Line(depth + 1, f"r{loop[1]} = rows[{loop[1]}]"))
            known.add(loop[1])
    return kept


def _once(variable: str, source: str) -> str:
    return f"({variable} if {variable} is not None else ({variable} := {source}))"
