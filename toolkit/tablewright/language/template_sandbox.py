"""Jinja2 cut down to a list of syntax, with a budget on the work that a template may do.

Jinja2's own sandbox lets `9**9**9` and `"x" * 10**10` through. Here nothing can be called, a dot
is only a table look-up, and every loop and every value built is paid for.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any

import jinja2
from jinja2 import meta, nodes
from jinja2.parser import Parser
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from tablewright.language.template_values import (
    FILTERS,
    NameWithFields,
    TemplateError,
    check_length,
    joined,
    show,
)
from tablewright.source import limits
from tablewright.source.spelling import suggest

Compiled = tuple[frozenset[str], Callable[[Mapping[str, object]], object]]

_MOST_NAMES_LISTED = 30
_MOST_WORK = 1_000_000
_MOST_IN_RANGE = 10_000
_LOOP_FACTS = frozenset(["index", "index0", "revindex", "first", "last", "length"])
_TESTS = ("defined", "undefined", "none", "number", "string", "mapping", "odd", "even", "in")
_PLAIN = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.If, nodes.Assign, nodes.Name),
    *(nodes.Const, nodes.Slice, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.Neg),
    *(nodes.Pos, nodes.CondExpr, nodes.Pair, nodes.Keyword, nodes.Getitem),
    *(nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Compare),
)
_BUILDERS = (nodes.Add, nodes.List, nodes.Tuple, nodes.Dict)
_SYNTAX_HINT = "Templates have {{ values }}, filters, {% if %}, {% for %} and {% set %}."

_work_left: ContextVar[int] = ContextVar("work_left", default=_MOST_WORK)


class _Blank(jinja2.ChainableUndefined):
    """A field that a card leaves out: false, empty, and neither more nor less than anything."""

    __slots__ = ()

    def _stay_blank(self, *_: object) -> Any:
        return self

    __lt__ = __le__ = __gt__ = __ge__ = __neg__ = __pos__ = __abs__ = __round__ = _stay_blank


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "%"])

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        found = None
        if isinstance(obj, Mapping):
            found = obj.get(argument, obj.get(show(argument)))
        elif isinstance(obj, NameWithFields) and isinstance(argument, str):
            found = obj.field(argument)
        elif isinstance(obj, LoopContext) and argument in _LOOP_FACTS:
            found = getattr(obj, argument)
        elif isinstance(obj, str | list | tuple) and isinstance(argument, int):
            found = obj[argument] if -len(obj) <= argument < len(obj) else None
        return _Blank() if found is None else found

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, _Blank) or isinstance(right, _Blank):
            return _Blank()
        if operator == "*" and isinstance(left, str) and isinstance(right, int):
            _spend(len(left) * max(right, 0))
            return left * right
        if not isinstance(left, int | float) or not isinstance(right, int | float):
            if operator == "+" and isinstance(left, str) and isinstance(right, str):
                return joined((left, right))
            if operator == "+" and type(left) is type(right):
                return left + right
            raise TemplateError(
                f"'{show(left)[:40]} {operator} {show(right)[:40]}' needs two numbers.",
                "To join texts, use ~. To leave out cards with no number, test `is number`.",
            )
        if right == 0 and operator in ("/", "//", "%"):
            return 0
        result = super().call_binop(context, operator, left, right)
        if abs(result) > limits.NUMBER:
            raise TemplateError("A number in this template is past the limit of 10^12.")
        return result


def _spend(work: int) -> None:
    left = _work_left.get() - work
    if left < 0:
        raise TemplateError("This template does too much work.", "Loop over less, or print less.")
    _work_left.set(left)


@jinja2.pass_context  # Keeps Jinja2 from working it out, unbudgeted, while compiling.
def _paid_for(_: Context, value: Any, each: int = 0) -> Any:
    """Charge for a value's whole size, and `each` more for every item that a loop will take."""
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str | list | tuple | dict):
            _spend(1 + len(item))
            if not isinstance(item, str):
                waiting.extend(item.items() if isinstance(item, dict) else item)
    if each:
        _spend(each * len(value))
    return _Blank() if value is None else value


def _range(bounds: list[Any]) -> list[int]:
    numbers = range(*(bound or 0 for bound in bounds))
    if len(numbers) > _MOST_IN_RANGE:
        raise TemplateError(f"A range may hold {_MOST_IN_RANGE:,} numbers at most.")
    return list(numbers)


def _plain(value: object) -> object:
    return None if isinstance(value, jinja2.Undefined) else value


@cache
def _sandbox() -> _Sandbox:
    sandbox = _Sandbox(undefined=_Blank, optimized=False, keep_trailing_newline=True)
    sandbox.finalize = lambda value: show(_plain(value))
    sandbox.globals.clear()
    default = sandbox.filters["default"]
    sandbox.filters = {**FILTERS, "default": default, "_paid_for": _paid_for, "_range": _range}
    sandbox.filters["_joined"] = joined
    sandbox.tests = {name: sandbox.tests[name] for name in _TESTS}
    sandbox.tests["none"] = lambda value: _plain(value) is None
    return sandbox


def _filtered(node: nodes.Node, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


class _Guard(NodeTransformer):
    """Refuses all syntax but the listed, and makes the rest pay its way."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if not isinstance(node, _PLAIN + _BUILDERS):
            what = "**" if isinstance(node, nodes.Pow) else type(node).__name__.lower()
            raise TemplateError(f"A template cannot use '{what}'.", _SYNTAX_HINT)
        node = super().generic_visit(node)
        is_built = isinstance(node, _BUILDERS) and getattr(node, "ctx", "load") == "load"
        return _filtered(node, "_paid_for") if is_built else node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:  # noqa: N802
        parts = nodes.List([self.visit(part) for part in node.nodes], lineno=node.lineno)
        return _filtered(_filtered(parts, "_joined"), "_paid_for")

    def visit_Name(self, node: nodes.Name) -> nodes.Node:  # noqa: N802
        return _filtered(node, "_paid_for") if node.ctx == "load" else node

    def visit_Getattr(self, node: nodes.Getattr) -> nodes.Node:  # noqa: N802
        # Only the entry is paid for, not the whole table that it is looked up in.
        if not isinstance(node.node, nodes.Name):
            node.node = self.visit(node.node)
        return _filtered(node, "_paid_for")

    def visit_For(self, node: nodes.For) -> nodes.Node:  # noqa: N802
        if node.recursive:
            raise TemplateError("A template cannot use 'recursive'.", _SYNTAX_HINT)
        size = 10 + sum(1 for _ in node.find_all(nodes.Node))
        super().generic_visit(node)
        node.iter = _filtered(node.iter, "_paid_for", nodes.Const(size))
        return node

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:  # noqa: N802
        self._check_name("filter", node, [*FILTERS, "default"])
        return _filtered(super().generic_visit(node), "_paid_for")

    def visit_Test(self, node: nodes.Test) -> nodes.Node:  # noqa: N802
        self._check_name("test", node, _TESTS)
        return super().generic_visit(node)

    def visit_Call(self, node: nodes.Call) -> nodes.Node:  # noqa: N802
        match node.node:
            case nodes.Name(name="range") if 1 <= len(node.args) <= 3:
                return _filtered(
                    _filtered(self.visit(nodes.List(node.args)), "_range"), "_paid_for"
                )
            case nodes.Getattr(attr="items") if not node.args:
                return self.visit_Filter(_filtered(node.node.node, "items"))
        raise TemplateError(
            "A template cannot call functions, other than range().",
            "Use a filter, as in {{ name | upper }}.",
        )

    @staticmethod
    def _check_name(what: str, node: nodes.Filter | nodes.Test, known: Collection[str]) -> None:
        if node.name not in known:
            hint = suggest(node.name, known) or f"The {what}s are: {', '.join(sorted(known))}."
            raise TemplateError(f"There is no {what} called '{node.name}'.", hint)


@contextmanager
def _reading(source: str) -> Iterator[None]:
    if len(source) > limits.EXPRESSION_CHARACTERS:
        raise TemplateError(
            f"This template is past the limit of {limits.EXPRESSION_CHARACTERS:,} characters."
        )
    try:
        yield
    except jinja2.TemplateSyntaxError as error:
        cause = (error.message or "").split(". ")[0].rstrip(".")
        raise TemplateError(
            f"This template cannot be read: {cause[:1].lower()}{cause[1:]}.",
            "Close each {{ with }}, each {% if %} with {% endif %}, "
            "and each {% for %} with {% endfor %}.",
        ) from None
    except (RecursionError, SyntaxError, MemoryError, ValueError):
        raise TemplateError("This template is too deeply nested, or too large.") from None


def _compile(tree: nodes.Template, names: Collection[str], result: str | None) -> Compiled:
    tree = _Guard().visit(tree)
    tree.set_environment(_sandbox())
    used = frozenset(meta.find_undeclared_variables(tree))
    stored = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}
    for name in sorted(used - stored):
        if name not in names:
            some = ", ".join(sorted(names)[:_MOST_NAMES_LISTED])
            more = "..." if len(names) > _MOST_NAMES_LISTED else "."
            hint = suggest(name, names) or (f"The names here are {some}{more}" if names else None)
            raise TemplateError(f"There is nothing called '{name}' here.", hint)
    template = _sandbox().from_string(tree)

    def run(values: Mapping[str, object]) -> object:
        _work_left.set(_MOST_WORK)
        context = template.new_context({name: values.get(name) for name in used}, shared=True)
        pieces, length = [], 0
        try:
            for piece in template.root_render_func(context):
                pieces.append(piece)
                check_length(length := length + len(piece))
        except (TypeError, ValueError, AttributeError, ArithmeticError, jinja2.TemplateError):
            given = ", ".join(f"{n} is '{show(values.get(n))[:40]}'" for n in sorted(used))
            raise TemplateError(
                f"This template cannot be worked out{' when ' if given else ''}{given}.",
                "Compare numbers only with numbers, and give each filter what it expects.",
            ) from None
        return _plain(context.vars[result]) if result else "".join(pieces)

    return frozenset(name for name in used if name in names), run


def compile_text(source: str, names: Collection[str]) -> Compiled:
    return _compiled_text(source, frozenset(names))


@lru_cache(maxsize=512)
def _compiled_text(source: str, names: frozenset[str]) -> Compiled:
    """Kept, since this is a third of reading a system, which each reload of a pack does again."""
    with _reading(source):
        return _compile(_sandbox().parse(source), names, None)


def compile_expression(source: str, names: Collection[str]) -> Compiled:
    with _reading(source):
        parser = Parser(_sandbox(), source, state="variable")
        expression = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateError(
                f"'{parser.stream.current.value}' is out of place in this expression.",
                "Write one expression, such as `cost > 2`. Compare with ==, not =.",
            )
        keep = nodes.Assign(nodes.Name("_result", "store"), expression, lineno=1)
        return _compile(nodes.Template([keep], lineno=1), names, "_result")
