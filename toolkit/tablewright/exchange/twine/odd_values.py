"""A variable that holds numbers or words, but at times `null` or a fixed value of another sort.

It is unset while it holds such a value, and a second variable says which.
"""

from collections import Counter, defaultdict
from dataclasses import replace

from tablewright.exchange.twine.code import (
    COMPARISONS,
    UNSET,
    StoryCode,
    is_number,
    is_string,
    literal,
    variable,
)
from tablewright.exchange.twine.folding import FAILED, as_number, folded, truth
from tablewright.exchange.twine.logic import by_parts, joined, opposite
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import (
    Assignment,
    Kept,
    Passages,
    Piece,
    When,
    all_pieces,
    all_rewritten,
    code_of,
)
from tablewright.exchange.twine.story import Allowance

_SORTS: dict[str, type] = dict.fromkeys((*COMPARISONS, "not", "contains", "in"), bool)
_SORTS |= dict.fromkeys(("+", "-", "*", "%", "random", "min", "max", "floor", "round"), int)
_SORTS |= {"typed": str, "tidied": str}
_MOST_ODD, _MOST_AT_ONCE = 4, 3
_INSTEAD = " instead"


def with_odd_values(
    passages: Passages, meddled: Meddled, format: str, allowance: Allowance
) -> Passages:
    given: dict[str, list[StoryCode]] = defaultdict(list)
    for piece in all_pieces(passages):
        if isinstance(piece, Assignment) and not meddled.covers(piece.name):
            given[piece.name].append(piece.value)
    if not (odd := _odd_values(given)):
        return passages
    passages = all_rewritten(passages, _Cases(odd, format, allowance).plain)
    codes = (code for piece in all_pieces(passages) for code in code_of(piece))
    idle = {name + _INSTEAD for name in odd} - {name for code in codes for name in code.variables()}
    return all_rewritten(
        passages, lambda p: [] if isinstance(p, Assignment) and p.name in idle else [p]
    )


def _word(value: StoryCode) -> str:
    return "null" if value.form == "null" else repr(value.value).lower().replace("'", "") or "blank"


def _odd_values(given: dict[str, list[StoryCode]]) -> dict[str, dict[str, StoryCode]]:
    """By variable and by the word for each, the values that are not of its usual sort."""
    sorts: dict[str, type] = {}
    takers: dict[str, list[str]] = defaultdict(list)
    for name, values in given.items():
        for value in (value for value in values if value.form == "variable"):
            takers[value.value].append(name)
        worked = (
            type(v.parts[0].value) if v.form == "either" else _SORTS.get(v.form) for v in values
        )
        if sort := next(filter(None, worked), None):
            sorts[name] = sort
    for is_guessed in (False, True):
        for name, values in given.items() if is_guessed else ():
            fixed = [(type(value.value), value.value) for value in values if value.form == "value"]
            counts, kinds = (Counter(sort for sort, _ in its) for its in (fixed, set(fixed)))
            if counts and not any(
                value.form == "variable" and value.value in given for value in values
            ):
                # A sort with too many values to be odd is the usual one, however seldom it is met.
                ranks = {s: (kinds[s] > _MOST_ODD, counts[s], s is str) for s in counts}
                sorts.setdefault(name, max(ranks, key=ranks.__getitem__))
        for name in (pending := list(sorts)):
            pending += (fresh := [taker for taker in takers[name] if taker not in sorts])
            sorts |= dict.fromkeys(fresh, sorts[name])
    odd = {
        name: {
            _word(value): value
            for value in values
            if value.form == "null"
            or (value.form == "value" and name in sorts and type(value.value) is not sorts[name])
        }
        for name, values in given.items()
    }
    for name in (pending := [name for name in odd if odd[name]]):
        for taker in takers[name]:
            if len(odd[taker]) <= _MOST_ODD and not odd[name].keys() <= odd[taker].keys():
                odd[taker] |= odd[name]
                pending.append(taker)
    return {name: values for name, values in odd.items() if 0 < len(values) <= _MOST_ODD}


class _Cases:
    def __init__(
        self, odd: dict[str, dict[str, StoryCode]], format: str, allowance: Allowance
    ) -> None:
        self._odd, self._format, self._allowance = odd, format, allowance
        self._is_harlowe = format == "harlowe"

    def plain(self, piece: Piece) -> list[Piece]:
        if isinstance(piece, When):
            test = by_parts(piece.test, lambda code: self._condition(code, self._among(code)))
            return [replace(piece, test=test)]
        if isinstance(piece, Assignment):
            return self._assignment(piece, self._among(piece.value))
        return [piece]

    def _among(self, code: StoryCode) -> list[str]:
        return sorted(code.variables() & self._odd.keys())

    def _with(self, code: StoryCode, name: str, value: StoryCode) -> StoryCode:
        self._allowance.spend(2)

        def fixed(part: StoryCode) -> StoryCode:
            # To count on from words is a slip, though JavaScript would join the two.
            adding = ["+"] * any(map(is_number, part.parts))
            if part[:2] == ("variable", name):
                return value
            if (
                part.form in ("<", "<=", ">", ">=", "-", "*", "%", *adding)
                and is_string(value)
                and value in part.parts
            ):
                # Words that are no number fail any sum.
                is_failed = self._is_harlowe or isinstance(as_number(value.value), str)
                part = part._replace(
                    parts=tuple(FAILED if p == value and is_failed else p for p in part.parts)
                )
            if part.form in ("not", "if"):
                part = part._replace(
                    parts=(truth(part.parts[0], self._is_harlowe), *part.parts[1:])
                )
            if part.form == "if" and part.parts[0].form == "value":
                return part.parts[1 if part.parts[0].value else 2]
            return folded(part, self._format)

        return code.mapped(fixed)

    def _holds(self, name: str, word: str, words: str) -> StoryCode:
        return StoryCode("==", None, (variable(name + _INSTEAD), literal(word)), words)

    def _condition(self, code: StoryCode, names: list[str]) -> StoryCode:
        if len(names) > _MOST_AT_ONCE:
            return StoryCode("unknown", words=code.words)
        if not names:
            return truth(code, self._is_harlowe)
        name, *rest = names
        usual = self._condition(code, rest)
        blank = self._condition(
            self._with(code, name, literal(0) if self._is_harlowe else UNSET), rest
        )
        result = usual
        for word, value in self._odd[name].items():
            arm = self._condition(self._with(code, name, value), rest)
            if arm.form != "value" or arm[:2] != blank[:2] or code.form == "attached":
                holds = self._holds(name, word, code.words)
                is_covered = blank[:2] == ("value", False)
                others = result if is_covered else joined("and", [opposite(holds), result])
                result = joined("or", [joined("and", [holds, arm]), others])
        return result._replace(words=code.words)

    def _assignment(self, assign: Assignment, names: list[str]) -> list[Piece]:
        name, value, where = assign.name, assign.value, assign.where
        if len(names) > _MOST_AT_ONCE:
            return [replace(assign, value=StoryCode("unknown", words=value.words))]
        if names:
            steps = self._assignment(assign, names[1:])
            for word, odd in self._odd[names[0]].items():
                arm = self._assignment(
                    replace(assign, value=self._with(value, names[0], odd)), names[1:]
                )
                steps = [When(self._holds(names[0], word, assign.words), where, arm, steps)]
            return steps
        if value.form == "failed":
            return [] if self._is_harlowe else [Kept(assign.words, where, "doubt")]
        if name not in self._odd:
            return [assign]
        known = self._odd[name].get(_word(value)) if value.form in ("value", "null") else None
        is_odd = known is not None and type(known.value) is type(value.value)
        instead = replace(
            assign, name=name + _INSTEAD, value=literal(_word(value) if is_odd else "")
        )
        return [replace(assign, value=UNSET) if is_odd else assign, instead]
