"""Gives one sort to a variable that has several, or none since nothing sets it."""

import re
from collections import defaultdict
from dataclasses import replace

from tablewright.exchange.twine.code import COMPARISONS, SEEN, VISITS, StoryCode, literal, owners_of
from tablewright.exchange.twine.folding import as_number
from tablewright.exchange.twine.logic import joined, opposite
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import (
    Assignment,
    Passages,
    Piece,
    Shown,
    When,
    all_pieces,
    all_rewritten,
    code_of,
)
from tablewright.exchange.twine.script import Script
from tablewright.source.findings import Report
from tablewright.source.spelling import closest

_LOGIC = ("and", "or", "not")
_BARE_WORD = re.compile(r"(?<![\w$])\w++")
_QUOTED_WORD = re.compile(r"""["'](\w++)["']|<<[\w-]++\s++(\w++)""")
_WHOLE_STORE = re.compile(r"(?i)variables\b(?!\.)|variables\(\)(?!\.)|setVar")


def with_one_sort_each(passages: Passages, format: str) -> Passages:
    """`$key` may be 0 at first, and later "brass" or true. Such values all become words."""
    pieces = all_pieces(passages)
    given: dict[str, list[StoryCode]] = defaultdict(list)
    for piece in pieces:
        if isinstance(piece, Assignment) and piece.value.form != "unset":
            given[piece.name] += (
                piece.value.parts if piece.value.form == "either" else [piece.value]
            )
    mixed = {
        name: list({repr(code.value): code.value for code in codes}.values())
        for name, codes in given.items()
        if all(code.form == "value" for code in codes) and len({type(c.value) for c in codes}) > 1
    }
    mixed = {name: its for name, its in mixed.items() if len({*map(_word, its)}) == len(its)}
    mixtures = _Mixtures(mixed, is_harlowe=format == "harlowe")
    for piece in pieces if mixed else ():
        for code in () if isinstance(piece, Shown) else code_of(piece):
            for name in mixtures.misused(code, is_condition=isinstance(piece, When)):
                mixed.pop(name, None)
    return all_rewritten(passages, mixtures.worded) if mixed else passages


def _word(value: object) -> str:
    return value if isinstance(value, str) else str(value).lower()


def _is_tested(code: StoryCode) -> bool:
    forms = [part.form for part in code.parts]
    return code.form in ("==", "!=") and forms == ["variable", "value"]


class _Mixtures:
    def __init__(self, held: dict[str, list[object]], is_harlowe: bool) -> None:
        self._held, self._is_harlowe = held, is_harlowe

    def misused(self, code: StoryCode, is_condition: bool) -> set[str]:
        """The variables that are put to a use which words cannot stand in for."""
        if is_condition and code.form in _LOGIC:
            # Harlowe would compare a bare variable here with whatever came before it.
            is_bare = self._is_harlowe and code.parts[1:] and code.parts[-1].form == "variable"
            within = (self.misused(part, True) for part in code.parts)
            return set().union(*within, code.parts[-1].variables() if is_bare else ())
        if is_condition and _is_tested(code):
            name, value = (part.value for part in code.parts)
            others = [its for its in self._held.get(name, ()) if type(its) is not type(value)]
            may_match = any(as_number(its) == as_number(value) for its in others)
            return {name} if may_match and code.value else set()
        return set() if is_condition and code.form in ("variable", "defined") else code.variables()

    def worded(self, piece: Piece) -> list[Piece]:
        if isinstance(piece, When):
            return [replace(piece, test=self._condition(piece.test))]
        if not isinstance(piece, Assignment) or piece.name not in self._held:
            return [piece]
        value = piece.value.mapped(lambda c: literal(_word(c.value)) if c.form == "value" else c)
        return [replace(piece, value=value)]

    def _condition(self, code: StoryCode) -> StoryCode:
        if code.form in _LOGIC:
            return code._replace(parts=tuple(map(self._condition, code.parts)))
        subject = code.parts[0] if _is_tested(code) else code
        if subject.form != "variable" or subject.value not in self._held:
            return code
        held = self._held[subject.value]
        if subject is code:
            values = [its for its in held if (its is True if self._is_harlowe else its)]
        else:
            values = [its for its in held if repr(its) == repr(code.parts[1].value)]
        sought = [literal(_word(value)) for value in values]
        if self._is_harlowe and subject is not code and repr(code.parts[1].value) == "0":
            sought.append(literal(0))  # As it is before it is set.
        test = joined("or", (StoryCode("==", None, (subject, v), code.words) for v in sought))
        return (opposite(test) if code.form == "!=" else test)._replace(words=code.words)


def never_set(
    passages: Passages, objects: set[str], meddled: Meddled, script: Script, report: Report
) -> dict[str, Assignment]:
    """The variables that conditions test and no code could set, each with a blank of its sort."""
    pieces = all_pieces(passages)
    given = {
        p.name.partition(".")[0] for p in (*pieces, *script.pieces) if isinstance(p, Assignment)
    }
    filled = {p.name for p in pieces if isinstance(p, Assignment) and p.value.form != "unset"}
    emptied = {piece.name for piece in pieces if isinstance(piece, Assignment)} - filled
    holders = {owner for name in filled for owner in owners_of(name)}
    mentioned = {name[1:] for name in script.meddled | meddled}
    if script.format != "harlowe" or script.unfollowed:
        mentioned |= {a or b for a, b in _QUOTED_WORD.findall(script.unread)}
    if _WHOLE_STORE.search(script.unread) or script.format in ("snowman", "chapbook"):
        mentioned |= set(_BARE_WORD.findall(script.unread))
    is_open = script.meddling.is_by_word
    blanks: dict[str, Assignment] = {}
    whens = [piece for piece in pieces if isinstance(piece, When)]
    compared = {
        code.parts[0].value: type(code.parts[1].value)()
        for when in reversed(whens)
        for code in when.test.walk()
        if code.form in COMPARISONS and [p.form for p in code.parts] == ["variable", "value"]
    }
    ordered = (c for when in whens for c in when.test.walk() if c.form in ("<", "<=", ">", ">="))
    compared = {name: 0 for code in ordered for name in code.variables()} | compared
    for when in whens:
        for code in when.test.walk():
            name = code.value
            if code.form != "variable" or name in blanks or name in filled:
                continue
            if name.startswith((SEEN, VISITS)):
                passage = name.partition(" ")[2]
                if script.directory.find(passage):
                    continue
                message, hint = f"There is no passage called '{passage}' to visit.", None
            elif name.rpartition(".")[0] in objects or name in emptied:
                # A field that no object has, or a variable that is only emptied, is no slip.
                is_filled = name in holders or not filled.isdisjoint([*owners_of(name), name])
                if not is_filled and not meddled.touches(name):
                    blanks[name] = Assignment(
                        name, literal(compared.get(name, False)), "", when.where
                    )
                continue
            elif (
                re.fullmatch(r"\$\w+", name)
                and name not in given
                and not is_open
                and name[1:] not in mentioned
            ):
                message, meant = f"{name} is tested, but nothing sets it.", closest(name, given)
                hint = f"Did you mean {meant}?" if meant else None
            else:
                continue
            blank = literal(compared.get(name, False))
            blanks[name] = Assignment(name, blank, when.test.words, when.where)
            report.warning("unknown-reference", message, when.where, hint=hint)
    return blanks
