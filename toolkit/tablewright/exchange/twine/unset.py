"""Makes a story's values mean what they do in its format, once each variable's sort is known.

A variable that is not set is `undefined` in JavaScript and 0 in Harlowe, and so equals neither
`false` nor "". Here it holds its sort's blank, and where that would tell, a flag says it is set.
"""

from dataclasses import replace

from tablewright.exchange.twine.code import (
    COMPARISONS,
    StoryCode,
    elided,
    is_ours,
    literal,
    unknown,
    variable,
)
from tablewright.exchange.twine.folding import as_number
from tablewright.exchange.twine.logic import is_constant, joined, opposite, substituted
from tablewright.exchange.twine.pieces import (
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    When,
    always_leaves,
    codes_in,
    flagged,
    rewritten,
)
from tablewright.exchange.twine.plot import Plot
from tablewright.exchange.twine.story import Allowance
from tablewright.exchange.twine.temporaries import whole_page
from tablewright.exchange.twine.variables import TwineVariables
from tablewright.source import limits

Names = frozenset[str]
_SET = "has set "
_BLANKS: dict[str | None, StoryCode] = {
    "flag": literal(False),
    "number": literal(0),
    "choice": literal(""),
}
_TRUE, _ZERO = literal(True), literal(0)


def settle_values(plot: Plot, variables: TwineVariables, allowance: Allowance) -> None:
    flow = _Flow(plot, variables, allowance)
    while True:
        lost = len(flow.losable), len(flow.not_numbers)
        passages = flow.passages()
        if lost == (len(flow.losable), len(flow.not_numbers)):
            break
    codes = codes_in(piece for pieces in passages.values() for piece in pieces)
    read = {name for code in codes for name in code.variables()}

    def needed(piece: Piece) -> list[Piece]:
        is_idle = isinstance(piece, Assignment) and piece.name.startswith(_SET)
        return (
            [] if is_idle and isinstance(piece, Assignment) and piece.name not in read else [piece]
        )

    plot.passages = {id_: rewritten(pieces, needed) for id_, pieces in passages.items()}
    for name, start in list(plot.starts.items()):
        if _SET + name in read:
            plot.starts[_SET + name] = flagged(_SET + name, True, start.where)
    for name, blank in plot.never_set.items():
        if _SET + name in read:
            plot.starts[_SET + name] = flagged(_SET + name, False, blank.where)


def _is_as_written(code: StoryCode) -> bool:
    """Whether no earlier stage has put other variables in place of the last that it compares."""
    last = code.parts[-1] if code.form in ("and", "or") else code
    is_scaled = any(" in " in name for name in last.variables())
    return not is_scaled and (last.words in code.words or "…" in last.words)


class _Flow:
    """Follows which variables may not be set at each point, and rewrites the code there."""

    def __init__(self, plot: Plot, variables: TwineVariables, allowance: Allowance) -> None:
        self._plot, self._known, self._allowance = plot, variables.known, allowance
        self._sort_of, self._format = variables.sort_of, plot.reader.format
        self._is_harlowe = self._format == "harlowe"
        self._temporary = frozenset(name for name in self._known if name.startswith("_"))
        #: Those that can cease to be set, and those that arithmetic can make `NaN`.
        self.losable: set[str] = set()
        self.not_numbers: set[str] = set()
        self._entering: dict[str, Names] = {}
        self._due: dict[str, None] = {}
        #: The variables that the passage in hand reads while they may not be set.
        self._doubted: dict[str, None] = {}
        self._errors: list[str] = []
        self._links: list[tuple[Link, Names]] = []

    def passages(self) -> dict[str, list[Piece]]:
        plot, passages = self._plot, {}
        doubted: dict[str, dict[str, None]] = {}
        self._entering = dict.fromkeys(plot.passages, Names())
        self._entering[plot.start] = Names(
            name for name in self._known if name not in plot.starts and not is_ours(name)
        )
        self._due = dict.fromkeys([plot.start, *plot.passages])
        while self._due:
            del self._due[id_ := next(iter(self._due))]
            self._allowance.spend(len(plot.passages[id_]) // 4 if id_ in passages else 0)
            self._doubted = doubted[id_] = {}
            fresh = Names() if id_ in plot.parts else self._temporary
            passages[id_] = self._page(plot.passages[id_], self._entering[id_] | fresh)
        for id_ in plot.passages.keys() - plot.parts:
            page, where = (
                whole_page(id_, plot.passages, plot.parts),
                plot.directory.passages[id_].where,
            )
            self._allowance.spend(len(page) - 1)
            stale = {n: None for part in page for n in doubted[part] if n in self._temporary}
            blanks = [Assignment(name, _TRUE, "", where) for name in stale]
            passages[id_][:0] = [step for blank in blanks for step in self._cleared(blank)]
        return {id_: passages[id_] for id_ in plot.passages}

    def _page(self, pieces: list[Piece], unset: Names) -> list[Piece]:
        """A link's steps are run only after all the rest."""
        first = len(self._links)
        pieces, unset = self._block(pieces, unset)
        links, self._links = self._links[first:], self._links[:first]
        for link, when_shown in links:
            link.body = self._page(link.body, when_shown & unset | self.losable)
        return pieces

    def _block(self, pieces: list[Piece], unset: Names) -> tuple[list[Piece], Names]:
        result: list[Piece] = []
        for piece in pieces:
            match piece:
                case Assignment(name) if name in self._known:
                    steps, unset = self._assignment(piece, unset)
                    result += steps
                case When():
                    steps, unset = self._when(piece, unset)
                    result += steps
                case Link():
                    result.append(link := replace(piece))
                    self._links.append((link, unset))
                case Jump(str(target), is_include=is_include):
                    arriving = unset if target in self._plot.parts else unset - self._temporary
                    if target in self._entering and not arriving <= self._entering[target]:
                        self._entering[target] |= arriving
                        self._due[target] = None
                    unset |= self.losable if is_include else Names()
                    result.append(piece)
                case _:
                    result.append(piece)
        return result, unset

    def _when(self, when: When, unset: Names) -> tuple[list[Piece], Names]:
        self._errors = []
        test = self._condition(when.test, unset)
        test = test._replace(words=test.words or when.test.words)
        if when.test.form == "attached" and when.otherwise and when.test.variables() & unset:
            self._errors.append(f"{when.test.words} may not be set yet, which upsets its (else:)")
        doubts: list[Piece] = [Kept(words, when.where, "doubt") for words in self._errors]
        arms, after = [], Names()
        for arm, holds in ((when.then, when.test), (when.otherwise, opposite(when.test))):
            subject = holds.parts[0] if holds.form == "defined" else holds
            pieces, left = self._block(
                arm, unset - {subject.value} if subject.form == "variable" else unset
            )
            arms.append(pieces)
            after |= Names() if always_leaves(arm) else left
        return [*doubts, When(test, when.where, *arms)], after

    def _cleared(self, assign: Assignment) -> list[Piece]:
        blank = replace(assign, value=_BLANKS[self._known[assign.name].sort])
        return [blank, flagged(_SET + assign.name, False, assign.where)]

    def _assignment(self, assign: Assignment, unset: Names) -> tuple[list[Piece], Names]:
        name, where = assign.name, assign.where
        if assign.value.form == "unset":
            self.losable.add(name)
            return self._cleared(assign), unset | {name}
        value, is_set = self._value(assign.value, unset)
        steps: list[Piece] = [replace(assign, value=value), flagged(_SET + name, True, where)]
        if is_constant(is_set, True):
            return steps, unset - {name}
        self.losable.add(name)
        if assign.value.form != "variable" or assign.value.value in self.not_numbers:
            self.not_numbers.add(name)
        is_set = is_set._replace(words=assign.words)
        return [When(is_set, where, steps, self._cleared(assign))], unset | {name}

    def _condition(self, code: StoryCode, unset: Names) -> StoryCode:
        """The parts that cannot be translated are left as they are."""
        if code.form in ("and", "or", "not"):
            parts = list(code.parts)
            if self._is_harlowe and parts[1:] and self._sort_of(parts[1]) in ("number", "choice"):
                parts[1] = (_is_as_written(parts[0]) and elided(*parts[:2])) or parts[1]
            return code._replace(parts=tuple(self._condition(part, unset) for part in parts))
        if self._is_harlowe and (special := self._in_harlowe(code, unset)):
            return special
        if code.form in ("==", "!=") and (unlike := self._unlike(code, unset)):
            return unlike._replace(words=code.words)
        return self._truth(code, unset) if self._sort_of(code) else code

    def _unlike(self, code: StoryCode, unset: Names) -> StoryCode | None:
        """A value of another sort is equal only by JavaScript's `==`."""
        subject, other = sorted(code.parts, key=lambda part: part.form in ("value", "null"))
        sort = self._sort_of(subject)
        if not sort or other.form not in ("value", "null") or self._sort_of(other) == sort:
            return None
        number = as_number(other.value) if code.value else None
        if not isinstance(number, int | float) or (sort == "flag" and number not in (0, 1)):
            return None if code.value and sort == "choice" else literal(code.form == "!=")
        if sort == "choice" or number % 1 or abs(number) > limits.NUMBER:
            return None
        value = literal(bool(number) if sort == "flag" else int(number))
        return self._truth(code._replace(parts=(subject, value)), unset)

    def _in_harlowe(self, code: StoryCode, unset: Names) -> StoryCode | None:
        first = code.parts[0] if code.parts else code
        if code.form == "attached" and self._sort_of(first) == "flag":
            # Only `false` hides a hook.
            return joined("or", [opposite(self._value(first, unset)[1]), first])
        if (
            (
                code.form in ("==", "!=")
                and first.form == "variable"
                and code.parts[1][:2] == _ZERO[:2]
            )
            and self._sort_of(first) in ("flag", "choice")
            and type(code.parts[1].value) is int
        ):
            is_set = self._value(first, unset)[1]
            return is_set if code.form == "!=" else opposite(is_set)
        if self._sort_of(code) in ("number", "choice"):
            return unknown(code.words)
        if code.form == "variable" and code.value in unset:
            self._errors.append(f"{code.words} may not be set yet, which is an error in Harlowe")
        return None

    def _truth(self, code: StoryCode, unset: Names) -> StoryCode:
        value, is_set = self._value(code, unset)
        if code.form == "variable" or self._sort_of(code) != "number":
            return value
        return joined("and", [is_set, StoryCode("!=", None, (value, _ZERO), code.words)])

    def _value(self, code: StoryCode, unset: Names) -> tuple[StoryCode, StoryCode]:
        """The code rewritten, and the condition under which it has a proper value."""
        form = code.form
        if form == "variable":
            if code.value not in unset:
                return code, _TRUE
            self._doubted[code.value] = None
            is_plain = self._format == "chapbook" or (
                self._is_harlowe and self._sort_of(code) == "number"
            )
            return code, _TRUE if is_plain else variable(_SET + code.value)
        if form == "not":
            return code._replace(parts=(self._truth(code.parts[0], unset),)), _TRUE
        if form == "defined":
            is_lost = code.parts[0].value in self.not_numbers or self._format == "chapbook"
            return unknown(code.words) if is_lost else self._value(code.parts[0], unset)[1], _TRUE
        if not code.parts:
            return code, _TRUE
        if form == "if" and (defaulted := self._defaulted(code, unset)):
            return defaulted, _TRUE
        parts, sets = zip(*(self._value(part, unset) for part in code.parts), strict=True)
        code = code._replace(parts=parts)
        if form in COMPARISONS:
            return self._compared(code, sets), _TRUE
        if form == "or":
            return code, joined("or", [*parts[:-1], sets[-1]])
        if form == "and":
            return code, joined("and", [sets[0], joined("or", [opposite(parts[0]), sets[-1]])])
        if form == "if":
            test = joined("and", [sets[0], parts[0]])
            arms = joined("and", [test, sets[1]]), joined("and", [opposite(test), sets[2]])
            is_sure = all(is_constant(part, True) for part in sets[1:])
            return code._replace(parts=(test, *parts[1:])), _TRUE if is_sure else joined("or", arms)
        if form in ("%", "//") and not (parts[1].form == "value" and parts[1].value > 0):
            return unknown(code.words), _TRUE
        return self._remainder(code) if form == "%" else code, joined("and", sets)

    def _defaulted(self, code: StoryCode, unset: Names) -> StoryCode | None:
        """`$n || 1` and `$n ?? 1` always have a value."""
        test, own, default = code.parts
        subject = test.parts[0] if test.form == "defined" else test
        if own.form != "variable" or subject[:2] != own[:2] or default.form != "value":
            return None
        test = self._value(test, unset)[0]
        is_blank = default[:2] == _ZERO[:2] and test.form != "unknown"
        return own if is_blank else code._replace(parts=(test, own, default))

    def _compared(self, code: StoryCode, sets: tuple[StoryCode, ...]) -> StoryCode:
        both = joined("and", sets)
        if is_constant(both, True):
            return code
        forms = [part.form for part in code.parts]
        if sorted(forms) == ["value", "variable"]:
            blanks = {name: _BLANKS[self._known[name].sort] for name in code.variables()}
            if is_constant(substituted(code, blanks), code.form == "!="):
                return code
        holds = joined("and", [both, opposite(code) if code.form == "!=" else code])
        if forms == ["variable", "variable"] and code.form in ("==", "!="):
            if not self.not_numbers.isdisjoint(code.variables()):
                return unknown(code.words)
            holds = joined("or", [holds, joined("and", map(opposite, sets))])
        return (opposite(holds) if code.form == "!=" else holds)._replace(words=code.words)

    def _remainder(self, code: StoryCode) -> StoryCode:
        """JavaScript's has the sign of the number that is divided."""
        number, divisor = code.parts
        lows = (self._known[name].low for name in number.variables())
        signed = (p.form == "-" or (type(p.value) is int and p.value < 0) for p in number.walk())
        if not any(lows) and not any(signed):
            return code
        size = StoryCode("%", None, (StoryCode("-", None, (_ZERO, number)), divisor))
        is_below = StoryCode("<", None, (number, _ZERO))
        return StoryCode(
            "if", None, (is_below, StoryCode("-", None, (_ZERO, size)), code), code.words
        )
