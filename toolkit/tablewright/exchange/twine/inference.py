"""Finds the variables that only ever hold a flag, a whole number or fixed words."""

from collections import defaultdict

from tablewright.exchange.twine.code import COMPARISONS, SEEN, VISITS, StoryCode, owners_of
from tablewright.exchange.twine.pieces import Assignment, steps_in
from tablewright.exchange.twine.plot import Plot

_SORTS = {bool: "flag", int: "number", str: "choice"}
_ARITHMETIC = ("+", "-", "*", "%", "//", "min", "max", "random")


class Inference:
    def __init__(self, plot: Plot, is_lenient: bool = False) -> None:
        """If it `is_lenient`, a variable has a sort so long as any value that it is given does."""
        #: By variable, its values.
        self.given: dict[str, list[StoryCode]] = defaultdict(list)
        for step in (*plot.starts.values(), *steps_in(plot.pieces()), *plot.never_set.values()):
            if step.value.form != "unset":
                self.given[step.name].append(step.value)
        #: By variable: `flag`, `number` or `choice`.
        self.sorts: dict[str, str] = {}
        self._settle_sorts(self._out_of_reach(plot), is_lenient)

    def is_misfit(self, step: Assignment) -> bool:
        sort = self.sorts.get(step.name)
        return bool(sort) and step.value.form != "unset" and self.sort_of(step.value) != sort

    def sort_of(self, code: StoryCode) -> str | None:
        """None unless the whole of it can be translated."""
        if code.form == "value":
            return _SORTS[type(code.value)]
        if code.form == "variable":
            return self.sorts.get(code.value)
        sorts = [self.sort_of(part) for part in code.parts]
        if None in sorts or any(part.form in ("random", "either") for part in code.parts):
            return None
        if code.form == "defined":
            return "flag" if code.parts[0].form == "variable" else None
        if code.form in _ARITHMETIC:
            return "number" if set(sorts) == {"number"} else None
        if code.form in COMPARISONS:
            is_comparable = sorts[0] == sorts[1] and (
                sorts[0] == "number" or code.form in ("==", "!=")
            )
            return "flag" if is_comparable else None
        if code.form in ("and", "or", "not"):
            return "flag" if set(sorts) == {"flag"} or code.form == "not" else None
        if code.form == "if":
            return sorts[1] if sorts[1] == sorts[2] != "choice" else None
        return sorts[0] if code.form == "either" else None

    def _out_of_reach(self, plot: Plot) -> set[str]:
        """The variables that untranslated code might change."""
        fields = (name for name in self.given if not name.startswith((SEEN, VISITS)))
        whole = {name for name in fields if any(p in self.given for p in owners_of(name))}
        return whole | {name for name in self.given if plot.meddled.covers(name)}

    def _settle_sorts(self, out_of_reach: set[str], is_lenient: bool) -> None:
        users: dict[str, list[tuple[str, StoryCode]]] = defaultdict(list)
        given = [(n, code) for n, codes in self.given.items() for code in codes]
        given = [(name, code) for name, code in given if name not in out_of_reach]
        for name, code in given:
            for used in code.variables():
                users[used].append((name, code))
        pending = sorted(given, key=lambda pair: pair[1].form == "value")
        while pending:
            name, code = pending.pop()
            sort = "number" if code.form in _ARITHMETIC else self.sort_of(code)
            if sort and name not in self.sorts:
                self.sorts[name] = sort
                pending += users[name]
        #: By variable, the values that it can be given afresh.
        grounds = {
            name: {id(code) for code in self.given[name] if name not in code.variables()}
            for name in self.sorts
            if is_lenient
        }
        while given:
            name, code = given.pop()
            if name in self.sorts and self.sort_of(code) != self.sorts[name]:
                grounds.get(name, set()).discard(id(code))
                if not grounds.get(name):
                    del self.sorts[name]
                    given += users[name]
