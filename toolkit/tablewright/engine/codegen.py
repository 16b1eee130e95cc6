"""Lowers a checked expression to one Python function, several times quicker than closures.

Nothing that an author wrote becomes code. The source is put together from the fixed pieces
below; names become generated identifiers, and values and keys go in through `repr`. The result
sees only the helpers in `_HELPERS`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tablewright.engine import functions
from tablewright.engine.fields import read_field
from tablewright.engine.plane.functions import PLANE_FUNCTIONS
from tablewright.engine.state import Evaluator
from tablewright.engine.step_costs import least_cost
from tablewright.program import tree
from tablewright.program.tree import Lambda, Named, Node, Term, answer_name, question_of
from tablewright.program.types import (
    FLAG,
    NUMBER,
    Formula,
    ListOf,
    RangeTable,
    Record,
    Thing,
    blank_value,
)

if TYPE_CHECKING:
    from tablewright.engine.program import Program

_PLAIN = ("spend", "bounded", "calculate", "combine", "only", "span", "nth", "table_row")
_HELPERS: dict[str, Any] = {
    "__builtins__": {},
    **{builtin.__name__: builtin for builtin in (len, any, all, sum, max, min, abs)},
    "tuple": tuple,
    "bool": bool,
    "read_field": read_field,
    **{name: getattr(functions, name) for name in (*_PLAIN, "formula", "every")},
    **{f"do_{name}": function for name, function in functions.FUNCTIONS.items()},
    **{f"do_{name}": function for name, function in PLANE_FUNCTIONS.items()},
}
_IN_PLACE = {
    "not": "(not {})",
    "negate": "(-{})",
    "if": "({1} if {0} else {2})",
    "to": "spend(state, span({}, {}))",
    "contents": "state.contents[{}]",
    "given": "bool({})",
    "abs": "abs({})",
    "reversed": "{}[::-1]",
    "neighbours": "state.program.board.neighbours({})",
    "distance": "state.program.board.distance({}, {})",
    "players": "state.players",
    "scenario": "state.scenario",
    **{sign: f"({{}} {sign} {{}})" for sign in ("==", "!=", "<", "<=", ">", ">=", "in")},
}
# Python's own parser allows only so much nesting, so deeper parts become functions of their own.
_DEEPEST = 30
_LONGEST_SUM, _LONGEST_IN_PLACE = 8, 400
# A longer test is worth a generator, which stops at the first item that settles it.
_LONGEST_IN_FULL = 150
_VARIABLE = re.compile(r"v\d+")


class Compiler:
    def __init__(self, program: "Program") -> None:
        self.program = program
        self._namespace = dict(_HELPERS)
        self.long_terms: set[Term] = set()
        self._terms: dict[tuple[Term, bool], str] = {}

    def evaluator(self, node: Node) -> Evaluator:
        return self._function(_Writer(self).write(node))

    def conjunction(self, nodes: Sequence[Node]) -> Evaluator | None:
        """Whether all hold, or None where there is nothing to test."""
        return self.evaluator(tree.Operation(FLAG, "and", tuple(nodes))) if nodes else None

    def names(self, nodes: Mapping[str, Node]) -> Evaluator:
        """Makes a new dict, with each node's value under its name."""
        writer = _Writer(self)
        entries = ", ".join(f"{name!r}: {writer.write(node)}" for name, node in nodes.items())
        return self._function(f"{{{entries}}}")

    def _function(self, body: str) -> Evaluator:
        function: Evaluator = self._namespace.pop(self.define(body, (), keep=False))
        return function

    def define(self, body: str, parameters: Sequence[str], *, keep: bool = True) -> str:
        name = f"f{len(self._namespace)}" if keep else "made"
        prologue = "rows = state.rows; " if "rows[" in body else ""
        listed = ", ".join(("state", "names", *parameters))
        exec(f"def {name}({listed}):\n {prologue}return {body}", self._namespace)
        return name

    def constant(self, value: object) -> str:
        name = f"k{len(self._namespace)}"
        self._namespace[name] = value
        return name

    def term(self, term: Term, in_loop: bool) -> str:
        if (term, in_loop) not in self._terms:
            assert term.value is not None
            writer = _Writer(self, loops=int(in_loop))
            parameters = [writer.bind(name) for name in term.takes]
            self._terms[term, in_loop] = self.define(writer.write(term.value.node), parameters)
        return self._terms[term, in_loop]


class _Writer:
    def __init__(self, compiler: Compiler, loops: int = 0) -> None:
        self._compiler, self._program = compiler, compiler.program
        self._bound: dict[str, str] = {}
        self._variables = 0
        self._depth = 0
        self._loops = loops

    def bind(self, name: str) -> str:
        self._variables += 1
        self._bound[name] = f"v{self._variables}"
        return self._bound[name]

    def write(self, node: Node) -> str:
        outer = self._depth
        self._depth = 0 if outer >= _DEEPEST else outer + 1
        source = _WRITERS[type(node)](self, node)
        self._depth = outer
        if outer < _DEEPEST:
            return source
        variables = list(dict.fromkeys(filter(_VARIABLE.fullmatch, self._bound.values())))
        return _call(self._compiler.define(source, variables), "state", "names", *variables)

    def _local(self, node: tree.Local | tree.Picked) -> str:
        return self._bound.get(node.name) or f"names[{node.name!r}]"

    def _named(self, node: Named) -> str:
        if node.sort == "kind":
            if self._program.is_fixed(node.id):
                return self._compiler.constant(self._program.boxed(node.id))
            return f"every(state, {node.id!r})"
        value = self._program.value_named(node.sort, node.id)
        return repr(value) if isinstance(value, str) else self._compiler.constant(value)

    def _get(self, node: tree.Get, *, unmodified: bool = False) -> str:
        owner, key, blank = self.write(node.owner), node.field.id, blank_value(node.type)
        if key == "@occupants":
            return f"state.contents.get({owner}, ())"
        if isinstance(node.field.type, Formula):
            stored = self._read(node.owner, owner, repr(key), "")
            # A condition that a card leaves out holds, as a missing `if` does.
            return f"formula(state, {stored}, names['you'], {node.type == FLAG or 0})"
        if (
            key in self._program.modifiable
            and not unmodified
            and isinstance(node.owner.type, Thing)
        ):
            through_modifiers = f"read_field(state, {owner}, {key!r}, {blank!r})"
            if not isinstance(node.owner, tree.Local):
                return through_modifiers
            is_modified = f"{key!r} in state.live or {key!r} in state.lasting"
            return (
                f"({through_modifiers} if {is_modified} else rows[{owner}].get({key!r}, {blank!r}))"
            )
        return self._read(node.owner, owner, repr(key), blank)

    def _read(self, owner: Node, source: str, key: str, blank: object) -> str:
        row = f"({source} or {{}})" if isinstance(owner.type, Record) else f"rows[{source}]"
        return f"{row}.get({key}, {blank!r})"

    def _index(self, node: tree.Index) -> str:
        owner, key, blank = self.write(node.owner), self.write(node.key), blank_value(node.type)
        match node.owner.type:
            case Thing():
                return f"read_field(state, {owner}, {key}, {blank!r})"
            case Record():
                return self._read(node.owner, owner, key, blank)
        helper = "table_row" if isinstance(node.owner.type, RangeTable) else "nth"
        return _call(helper, owner, key, repr(blank))

    def _operation(self, node: tree.Operation) -> str:
        operator, operands = node.operator, node.operands
        if operator == "is":
            return self._is(self.write(operands[0]), operands[1])
        if operator == "in" and isinstance(operands[0], Named) and operands[0].sort == "card":
            return f"any([{self._is('copy', operands[0])} for copy in {self.write(operands[1])}])"
        written = [self.write(operand) for operand in operands]
        if operator in ("and", "or"):
            return f"({f' {operator} '.join(written)})"
        if operator == "only" and operands[0].type not in (NUMBER, FLAG):
            return f"only({written[0]})"
        if operator in ("list", "only"):
            return f"({''.join(f'{item}, ' for item in written)})"
        return _IN_PLACE[operator].format(*written)

    def _is(self, thing: str, named: Node) -> str:
        assert isinstance(named, Named)
        if named.sort == "card":
            return f"(rows[{thing}].get('@card') == {named.id!r})"
        family = self._compiler.constant(self._program.family(named.id))
        return f"(rows[{thing}].get('@kind') in {family})"

    def _arithmetic(self, node: tree.Arithmetic) -> str:
        first, rest = self.write(node.first), [(sign, self.write(n)) for sign, n in node.rest]
        is_list = isinstance(node.type, ListOf)
        if not is_list and len(rest) <= _LONGEST_SUM and rest[0][0] in "+-":
            return f"({first} {' '.join(f'{sign} {operand}' for sign, operand in rest)})"
        if not is_list and len(rest) == 1 and rest[0][0] in "/%" and rest[0][1].isdigit():
            sign, divisor = rest[0]
            return f"({first} {sign.replace('/', '//')} {divisor})" if int(divisor) else "0"
        if not is_list and len(rest) == 1 and rest[0][0] == "*":
            return f"bounded({first} * {rest[0][1]})"
        pairs = [f"({sign!r}, {operand})" for sign, operand in rest]
        if is_list:
            return f"spend(state, {_call('combine', first, *pairs)})"
        return _call("calculate", first, *pairs)

    def _within(self, each: Lambda) -> tuple[str, str]:
        """A Lambda's variables, and its body."""
        outer = dict(self._bound)
        variables = ", ".join(self.bind(name) for name in each.names)
        self._loops += 1
        body = self.write(each.body)
        self._loops -= 1
        self._bound = outer
        return variables, body

    def _lambda(self, node: Lambda) -> str:
        return "(lambda {}: {})".format(*self._within(node))

    def _items(self, node: Node) -> str:
        """A list that is only gone through, so need not be made a tuple."""
        if isinstance(node, tree.Function) and node.name in ("where", "each"):
            return self._comprehension(node)
        return self.write(node)

    def _loop(self, items: Node, each: Node) -> tuple[str, str, str]:
        assert isinstance(each, Lambda)
        source = self._items(items)
        variable, body = self._within(each)
        return variable, self._charged(source), body

    def _charged(self, items: str) -> str:
        return f"spend(state, {items})" if self._loops else items

    def _comprehension(self, node: tree.Function) -> str:
        variable, source, body = self._loop(*node.arguments)
        loop, gives = f"for {variable} in {source}", node.arguments[1].type
        if node.name == "where":
            return f"[{variable} {loop} if {body}]"
        if isinstance(gives, ListOf):
            return f"[item {loop} for item in {body}]"
        if isinstance(gives, Thing):
            return f"[item {loop} for item in ({body},) if item]"
        return f"[{body} {loop}]"

    def _function(self, node: tree.Function) -> str:
        name, arguments = node.name, node.arguments
        if name in ("where", "each"):
            return f"tuple({self._comprehension(node)})"
        if question := question_of(node):
            return f"names.get({answer_name(question)!r}, False)"
        if name == "unmodified" and isinstance(arguments[0], tree.Get):
            return self._get(arguments[0], unmodified=True)
        if name in ("any", "all", "sum", "max", "min"):
            return self._total(name, arguments)
        if name in ("count", "first", "last", "top") and len(arguments) == 1:
            items, blank = self._items(arguments[0]), repr(blank_value(node.type))
            end = 0 if name == "first" else -1
            return f"len({items})" if name == "count" else f"({items} or ({blank},))[{end}]"
        written = [self.write(argument) for argument in arguments]
        if name in _IN_PLACE:
            return _IN_PLACE[name].format(*written)
        if arguments and isinstance(arguments[0].type, ListOf):
            written[0] = self._charged(written[0])
        if name in ("reach", "path"):
            written.append(repr(least_cost(arguments[2], self._program.pack)))
        return _call(f"do_{name}", "state", *written)

    def _total(self, name: str, arguments: tuple[Node, ...]) -> str:
        if len(arguments) == 2:
            variable, source, body = self._loop(*arguments)
            values = f"[{body} for {variable} in {source}]"
            if name in ("any", "all") and len(body) > _LONGEST_IN_FULL:
                values = f"({values[1:-1]})"
            if name in ("any", "all") and _is_occupants(arguments[0]):
                # Most spaces are empty, and a comprehension is dear even then.
                return f"({name}({values}) if {self.write(arguments[0])} else {name == 'all'})"
        else:
            values = self._items(arguments[0])
            values = values if name == "any" else self._charged(values)
            name = "bool" if name == "any" else name
        return f"{name}({values}, default=0)" if name in ("max", "min") else f"{name}({values})"

    def _term_use(self, node: tree.TermUse) -> str:
        term = node.term
        assert term.value is not None
        arguments = [self.write(argument) for argument in node.arguments]
        is_simple = all(isinstance(given, tree.Local | tree.Constant) for given in node.arguments)
        if is_simple and term not in self._compiler.long_terms:
            # A short term costs less than the call to it would.
            outer, self._bound = self._bound, dict(zip(term.takes, arguments, strict=True))
            source, self._bound = self.write(term.value.node), outer
            if len(source) <= _LONGEST_IN_PLACE or isinstance(term.value.node, tree.Constant):
                return source
            self._compiler.long_terms.add(term)
        return _call(self._compiler.term(term, self._loops > 0), "state", "names", *arguments)


def _is_occupants(node: Node) -> bool:
    return (
        isinstance(node, tree.Get)
        and node.field.id == "@occupants"
        and isinstance(node.owner, tree.Local)
    )


def _call(function: str, *arguments: str) -> str:
    return f"{function}({', '.join(arguments)})"


_WRITERS: dict[type, Callable[[_Writer, Any], str]] = {
    tree.Constant: lambda _writer, node: repr(node.value),
    tree.Local: _Writer._local,
    tree.Picked: _Writer._local,
    tree.State: lambda _writer, node: f"state.variables[{node.field.id!r}]",
    tree.Named: _Writer._named,
    tree.Get: _Writer._get,
    tree.Index: _Writer._index,
    tree.Operation: _Writer._operation,
    tree.Arithmetic: _Writer._arithmetic,
    tree.Lambda: _Writer._lambda,
    tree.Function: _Writer._function,
    tree.TermUse: _Writer._term_use,
    tree.Apply: lambda writer, node: _call(writer._bound[node.name], writer.write(node.subject)),
}
