"""Writes a story's code as Tablewright's expressions and steps."""

from collections.abc import Callable
from math import inf
from typing import Any

from tablewright.exchange.twine.code import COMPARISONS, StoryCode, literal, operation
from tablewright.exchange.twine.logic import joined, opposite, substituted
from tablewright.exchange.twine.questions import asked
from tablewright.exchange.twine.variables import TwineVariable, TwineVariables
from tablewright.source import limits

_BINDING = {"if": 1, "or": 2, "and": 3, "not": 4, "+": 6, "-": 6, "*": 7, "//": 7, "%": 7}
_BINDING |= dict.fromkeys(COMPARISONS, 5)
_LONGEST_QUESTION = 160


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
            if code.form != "question":
                unsettled(code.words)
            return StoryCode("question", code.value) if code.form == "question" else asked(code)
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
            return " to ".join(self.text(end, 6) for end in self._ends(code))
        if form == "not":
            words = f"not {self.text(parts[0], 9)}"
        elif form == "if":
            test, yes, no = (self.text(part, 2, among) for part in parts)
            words = f"{yes} if {test} else {no}"
        else:
            words = self._run(code, binding)
        return words if binding >= least else f"({words})"

    def _bounds(self, code: StoryCode) -> tuple[float, float]:
        if code.form == "value":
            return code.value, code.value
        if code.form == "variable":
            made = self._known[code.value]
            return made.low, inf if made.high is None else made.high
        if code.form not in ("+", "-", "min", "max") or code.parts[2:]:
            return -inf, inf
        (a, b), (c, d) = map(self._bounds, code.parts)
        if code.form in ("min", "max"):
            return (min(a, c), min(b, d)) if code.form == "min" else (max(a, c), max(b, d))
        return (a + c, b + d) if code.form == "+" else (a - d, b - c)

    def is_too_wide(self, code: StoryCode) -> bool:
        """Whether a roll may be among more numbers than a range can hold."""
        ends = [bound for part in code.parts for bound in self._bounds(part)]
        return max(ends) - min(ends) >= limits.POINTS

    def _ends(self, roll: StoryCode) -> tuple[StoryCode, StoryCode]:
        """Twine takes them in either order."""
        low, high = roll.parts
        if self._bounds(low)[1] > self._bounds(high)[0]:
            low, high = operation("min", low, high), operation("max", low, high)
        if self.is_too_wide(roll):
            high = operation("min", high, operation("+", low, literal(limits.POINTS - 1)))
        return low, high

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
