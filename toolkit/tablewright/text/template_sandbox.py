"""Where an author's templates run: Jinja2's sandbox, with a budget on the work that they may do.

Jinja2's own sandbox lets `9**9**9` and `"x" * 10**10` through. Here a dot is only a table
look-up, and every loop and every value built is paid for.
"""

from collections.abc import Mapping
from contextvars import ContextVar
from functools import cache
from typing import Any

import jinja2
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment

from tablewright.source import limits
from tablewright.text.template_values import FILTERS, NameWithFields, TemplateError, joined, show

_MOST_WORK = 1_000_000
_MOST_IN_RANGE = 10_000
_SIZED = (str, list, tuple, dict)
_LOOP_FACTS = frozenset(["index", "index0", "revindex", "first", "last", "length"])
TESTS = ("defined", "undefined", "none", "number", "string", "mapping", "odd", "even", "in")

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


def renew_budget() -> None:
    _work_left.set(_MOST_WORK)


def _spend(work: int) -> None:
    left = _work_left.get() - work
    if left < 0:
        raise TemplateError("This template does too much work.", "Loop over less, or print less.")
    _work_left.set(left)


@jinja2.pass_context  # Keeps Jinja2 from working it out, unbudgeted, while compiling.
def _paid_for(_: Context, value: Any, each: int = 0) -> Any:
    """Charge for a value's whole size, and `each` more for every item that a loop will take."""
    waiting, work = [value], each * len(value) if each else 0
    while waiting and work <= _MOST_WORK:
        item = waiting.pop()
        if isinstance(item, _SIZED):
            work += 1 + len(item)
            if not isinstance(item, str):
                waiting.extend(item.items() if isinstance(item, dict) else item)
    if work:
        _spend(work)
    return _Blank() if value is None else value


def _range(bounds: list[Any]) -> list[int]:
    numbers = range(*(bound or 0 for bound in bounds))
    if len(numbers) > _MOST_IN_RANGE:
        raise TemplateError(f"A range may hold {_MOST_IN_RANGE:,} numbers at most.")
    return list(numbers)


def plain(value: object) -> object:
    return None if isinstance(value, jinja2.Undefined) else value


@cache
def the_sandbox() -> _Sandbox:
    sandbox = _Sandbox(undefined=_Blank, optimized=False, keep_trailing_newline=True)
    sandbox.finalize = lambda value: show(plain(value))
    sandbox.globals.clear()
    default = sandbox.filters["default"]
    sandbox.filters = {**FILTERS, "default": default, "_paid_for": _paid_for, "_range": _range}
    sandbox.filters["_joined"] = joined
    sandbox.tests = {name: sandbox.tests[name] for name in TESTS}
    sandbox.tests["none"] = lambda value: plain(value) is None
    return sandbox
