"""Writes a story's code as Tablewright's expressions and steps."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from tablewright.exchange.twine.code import COMPARISONS, StoryCode, literal
from tablewright.exchange.twine.variables import TwineVariable, TwineVariables

_BINDING = {"if": 1, "or": 2, "and": 3, "not": 4, "+": 6, "-": 6, "*": 7, "//": 7, "%": 7}
_BINDING |= dict.fromkeys(COMPARISONS, 5)
_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_LONGEST_QUESTION = 160


def is_constant(code: StoryCode, value: bool) -> bool:
    return code.form == "value" and code.value is value


def opposite(code: StoryCode) -> StoryCode:
    if code.form == "value":
        return literal(not code.value)
    if code.form in _OPPOSITE:
        return StoryCode(_OPPOSITE[code.form], None, code.parts)
    return code.parts[0] if code.form == "not" else StoryCode("not", None, (code,))


def joined(form: str, codes: Iterable[StoryCode]) -> StoryCode:
    """`and` or `or`, without the parts that add nothing."""
    decisive = form == "or"
    flat = [part for code in codes for part in (code.parts if code.form == form else (code,))]
    if any(is_constant(part, decisive) for part in flat):
        return literal(decisive)
    equal = {p.parts[0].value: p.parts[1].value for p in flat if _tests_value(p, "==")}
    parts = [
        part
        for part in flat
        if not is_constant(part, not decisive)
        and (decisive or not _tests_value(part, "!=") or _may_be(part, equal))
    ]
    if len(parts) < 2:
        return parts[0] if parts else literal(not decisive)
    return StoryCode(form, None, tuple(parts))


def _tests_value(code: StoryCode, form: str) -> bool:
    return code.form == form and [part.form for part in code.parts] == ["variable", "value"]


def _may_be(test: StoryCode, equal: Mapping[str, Any]) -> bool:
    name, value = (part.value for part in test.parts)
    return bool(equal.get(name, value) == value)


def substituted(code: StoryCode, values: Mapping[str, StoryCode | None]) -> StoryCode:
    """With these values in place of variables, and what then follows worked out."""
    if code.form == "variable":
        return values.get(code.value) or code
    parts = tuple(substituted(part, values) for part in code.parts)
    if code.form in ("and", "or"):
        return joined(code.form, parts)
    if code.form in COMPARISONS:
        return _compared(code.form, *parts)
    return opposite(parts[0]) if code.form == "not" else code._replace(parts=parts)


def _compared(form: str, left: StoryCode, right: StoryCode) -> StoryCode:
    if left.form == right.form == "value":
        return literal(_COMPARE[form](left.value, right.value))
    if left.form == "if" or right.form == "if":
        test, *arms = (left if left.form == "if" else right).parts
        sides = ((arm, right) if left.form == "if" else (left, arm) for arm in arms)
        yes, no = (_compared(form, *pair) for pair in sides)
        return joined("or", [joined("and", [test, yes]), joined("and", [opposite(test), no])])
    if right.form == "value" and type(right.value) is bool:
        return left if right.value == (form == "==") else opposite(left)
    if right.form == "value" and len(left.parts) == 2 and left.parts[1].form == "value":
        inner, amount = left.parts[0], left.parts[1].value
        if left.form in ("+", "-"):
            change = amount if left.form == "-" else -amount
            return _compared(form, inner, literal(right.value + change))
        if left.form == "min" and right.value < amount:
            return _compared(form, inner, right)
    return StoryCode(form, None, (left, right))


class Speller:
    def __init__(self, variables: TwineVariables) -> None:
        self._variables, self._known = variables, variables.known
        #: The variables that anything written so far has read.
        self.used: set[str] = set()

    def condition(self, code: StoryCode, unsettled: Callable[[str], None]) -> StoryCode:
        """A condition that can be written. Each part that cannot becomes a question."""
        if code.form in ("and", "or"):
            return joined(code.form, [self.condition(part, unsettled) for part in code.parts])
        if code.form == "not":
            return opposite(self.condition(code.parts[0], unsettled))
        sort = None if code.form in ("random", "either") else self._variables.sort_of(code)
        if sort is None:
            words = code.value if code.form == "question" else code.words
            if code.form != "question":
                unsettled(words)
            return StoryCode("question", words)
        code = self._with_conditions(code)
        if sort != "flag":
            code = StoryCode("!=", None, (code, literal(0 if sort == "number" else "")))
        return substituted(code, {})

    def _with_conditions(self, code: StoryCode) -> StoryCode:
        """JavaScript lets any value stand as a condition."""
        parts = [self._with_conditions(part) for part in code.parts]
        if code.form in ("not", "if"):
            parts[0] = self.condition(parts[0], lambda _words: None)
        return code._replace(parts=tuple(parts))

    def value(self, code: StoryCode) -> StoryCode:
        return substituted(self._with_conditions(code), {})

    def text(self, code: StoryCode, least: int = 0, among: TwineVariable | None = None) -> str:
        form, parts, binding = code.form, code.parts, _BINDING.get(code.form, 9)
        if form == "value":
            return self._literal(code.value, among)
        if form == "variable":
            self.used.add(code.value)
            return self._known[code.value].id
        if form == "question":
            return f"ask({_quoted(code.value)})"
        if form in ("min", "max", "either"):
            items = ", ".join(self.text(part, 2, among) for part in parts)
            return f"[{items}]" if form == "either" else f"{form}({items})"
        if form == "random":
            return f"{parts[0].value} to {parts[1].value}"
        if form == "not":
            words = f"not {self.text(parts[0], 9)}"
        elif form == "if":
            test, yes, no = (self.text(part, 2, among) for part in parts)
            words = f"{yes} if {test} else {no}"
        else:
            words = self._run(code, binding)
        return words if binding >= least else f"({words})"

    def _run(self, code: StoryCode, binding: int) -> str:
        parts, among = code.parts, None
        if code.form in COMPARISONS:
            names = [part.value for part in parts if part.form == "variable"]
            among = self._known[names[0]] if names else None
            texts = {part.value for part in parts if part.form == "value"}
            if among and among.words and not texts <= among.words.keys():
                return self._literal(code.form == "!=", None)
        first = self.text(parts[0], binding + (code.form in COMPARISONS), among)
        rest = (self.text(part, binding + 1, among) for part in parts[1:])
        return f" {code.form.replace('//', '/')} ".join([first, *rest])

    def _literal(self, value: Any, among: TwineVariable | None) -> str:
        if not isinstance(value, str):
            return str(value).lower()
        word = among.words[value] if among else value
        is_bare = word.isidentifier() and word[0].isalpha() and word not in self._variables.ids
        return word if is_bare else f'"{word}"'

    def change(self, name: str, value: StoryCode) -> dict[str, Any]:
        """A `set`, `gain` or `lose` step. A variable's own bounds need no restating."""
        made = self._known[name]
        for form, bound in (("max", made.low), ("min", made.high)):
            if value.form == form and len(value.parts) == 2:
                is_bound = value.parts[1].form == "value" and value.parts[1].value == bound
                value = value.parts[0] if is_bound else value
        if value.form in ("+", "-") and value.parts[0][:2] == ("variable", name):
            verb = "gain" if value.form == "+" else "lose"
            return {verb: {made.id: self.text(value.parts[1])}}
        return {"set": {made.id: self.text(value, among=made)}}


def _quoted(words: str) -> str:
    words = " ".join(words.split()) or "this is so"
    words = words if len(words) <= _LONGEST_QUESTION else f"{words[:_LONGEST_QUESTION]}…"
    if '"' not in words:
        return f'"{words}"'
    return f"'{words}'" if "'" not in words else f"“{words.replace('”', chr(34))}”"
