"""`Object.assign` and `{...$pc, hp: 3}`, as a step for each field."""

import re
from dataclasses import replace
from functools import partial

from tablewright.exchange.twine.code import (
    LOOSELY,
    MERGED,
    StoryCode,
    literal,
    negated,
    operation,
    owners_of,
    variable,
)
from tablewright.exchange.twine.formats.library import item_of
from tablewright.exchange.twine.pieces import (
    Assignment,
    Passages,
    Piece,
    When,
    all_pieces,
    rewritten,
)
from tablewright.exchange.twine.shapes import BLANKS, Shapes, is_fixed, members
from tablewright.source.findings import Location

#: A new object with the old one's fields. It parts the variable from other names as it is linked.
_RENEWED = StoryCode("renewed")
_EMPTY = StoryCode("object", ())


def field_steps(merge: StoryCode, words: str, where: Location) -> list[Piece] | None:
    """What writes some objects' fields into the first, if that can be done one field at a time."""
    target, *wholes = merge.parts
    if any(whole.form != "object" for whole in wholes):
        return None
    steps: list[Piece] = []
    changed: set[str] = set()
    for key, value in (member for whole in wholes for member in members(whole)):
        field = item_of(target, literal(key), "")
        if field.form != "variable" or not all(_is_apart(part, changed) for part in value.walk()):
            return None
        steps.append(Assignment(field.value, value, words, where))
        changed.add(key)
    return steps


def without_renewals(linked: list[Piece]) -> list[Piece]:
    return rewritten(
        linked, lambda p: [] if isinstance(p, Assignment) and p.value == _RENEWED else [p]
    )


def _is_apart(code: StoryCode, keys: set[str]) -> bool:
    """Whether it is sure not to read these fields, by any name."""
    if code.form == "variable":
        return keys.isdisjoint(re.split(r"[$.]", code.value))
    return code.form not in ("unknown", "method", *["copy"] * bool(keys))


def _reads(code: StoryCode, name: str, is_whole: bool) -> bool:
    """`is_whole` says that its fields count, and so too those that another name may share."""
    if code.form != "variable":
        return False
    return code.value in (name, *owners_of(name)) or (is_whole and "." in code.value)


def _source(code: StoryCode) -> StoryCode:
    """Without any `?? {}` or `|| {}`, since what is not there adds no fields."""
    first, last = code.parts[-2:] if code.form in ("if", "or") else (code, _EMPTY)
    is_guarded = code.form != "if" or code.parts[0][:3] == ("defined", LOOSELY, (first,))
    return first if is_guarded and last[:2] == _EMPTY[:2] else code


def _sources(merge: StoryCode) -> list[StoryCode]:
    return [_source(part) for part in merge.parts if part.form != "object"]


class Merges:
    def __init__(self, parsed: Passages, roles: dict[str, str]) -> None:
        self._parsed, self._roles = parsed, roles
        #: The places of the conditions that it has added.
        self.conditions: set[Location] = set()

    def plain(self) -> Passages:
        pieces = all_pieces(self._parsed)
        if not any(map(_is_merge, pieces)):
            return self._parsed
        self._shapes = Shapes(pieces)
        given = self._shapes.given
        #: A field that is `undefined` hides its default, and cannot be told from one that is gone.
        self._emptied = {
            name.rpartition(".")[2]
            for name, values in given.items()
            if any(value.form == "unset" for value in values)
        }
        self._firsts = {
            piece.name
            for id_, role in self._roles.items()
            for piece in self._parsed[id_]
            if role == "opening" and isinstance(piece, Assignment)
        }
        return {
            id_: rewritten(
                its, partial(self._plain, is_around=self._roles.get(id_) in ("header", "footer"))
            )
            for id_, its in self._parsed.items()
        }

    def _plain(self, piece: Piece, is_around: bool) -> list[Piece]:
        if not isinstance(piece, Assignment) or not _is_merge(piece):
            return [piece]
        return self._steps(piece, is_around) or [piece]

    def _steps(self, step: Assignment, is_around: bool) -> list[Piece] | None:
        name, parts, where = step.name, step.value.parts, step.where
        sources, target = _sources(step.value), variable(name)
        if parts[0].form != "object" or [source.form for source in sources] != ["variable"]:
            return None
        source, at = sources[0], [part.form == "object" for part in parts].index(False)
        defaults = dict(member for whole in parts[:at] for member in members(whole))
        later = StoryCode("unknown", MERGED, (target, *parts[at + 1 :]))
        changes, is_own = field_steps(later, step.words, where), source.value == name
        read = [part for whole in parts[at + 1 :] for part in whole.walk()]
        if (
            changes is None
            or not self._is_object(source.value)
            or not all(map(is_fixed, defaults.values()))
            or any(item_of(target, literal(key), "").form != "variable" for key in defaults)
            or not self._emptied.isdisjoint(defaults)
            # The later values are worked out before the object is made or has its defaults.
            or not all(_is_apart(part, {*defaults}) for part in read)
            or any(_reads(part, name, is_whole=not is_own) for part in read)
            # A copy shares whatever is within it.
            or (not is_own and source.value in self._shapes.nested)
        ):
            return None
        whole = _RENEWED if is_own else operation("copy", source)
        steps: list[Piece] = [replace(step, value=whole)]
        # What is on every page is many steps in all, and is mostly there for old saved games.
        is_idle = is_own and is_around
        if not (is_idle and self._is_always_made(name)):
            steps.append(When(negated(target), where, [replace(step, value=_EMPTY)]))
        for key, value in defaults.items():
            if not (is_idle and self._is_always_there(name, key)):
                field = variable(f"{name}.{key}")
                test = negated(StoryCode("defined", None, (field,), f"def {field.words}"))
                steps.append(When(test, where, [Assignment(field.value, value, step.words, where)]))
        self.conditions.add(where)
        return steps + changes

    def _values(self, name: str) -> list[StoryCode]:
        """Without those that only add to what it held."""
        return [
            value
            for value in self._shapes.given.get(name, ())
            if value[:2] != ("unknown", MERGED)
            or [source[:2] for source in _sources(value)] != [("variable", name)]
        ]

    def _is_object(self, name: str) -> bool:
        """Whether it never holds anything else, but for nothing at all."""
        forms = ("object", *BLANKS)
        outer = (value for owner in owners_of(name) for value in self._values(owner))
        return (
            name[0] == "$"
            and all(value.form in forms for value in outer)
            and all(value.form in (*forms, "store") for value in self._values(name))
        )

    def _is_always_made(self, name: str) -> bool:
        owner, _, key = name.rpartition(".")
        if any(value.form != "object" for value in self._values(name)):
            return False
        if not owner:
            return name in self._firsts
        # Another name for its owner might be used to replace it.
        others = (its for its in self._shapes.given if its != name and its.endswith(f".{key}"))
        return not any(others) and self._is_always_there(owner, key)

    def _is_always_there(self, owner: str, key: str) -> bool:
        return self._is_always_made(owner) and all(key in v.value for v in self._values(owner))


def _is_merge(piece: Piece) -> bool:
    return isinstance(piece, Assignment) and piece.value[:2] == ("unknown", MERGED)
