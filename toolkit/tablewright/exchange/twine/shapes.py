"""What is put where: each variable's values, and those of the fields and items within it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from tablewright.exchange.twine.code import SETUP, StoryCode, is_indexed, owners_of
from tablewright.exchange.twine.pieces import Assignment, Piece, code_of

COLLECTIONS = ("array", "object")
BLANKS = ("unset", "null")
_FIXED = ("value", "fraction", *COLLECTIONS, *BLANKS)


def members(whole: StoryCode) -> Iterator[tuple[str, StoryCode]]:
    """An object's fields, or an array's items by position."""
    keys = whole.value if whole.form == "object" else map(str, range(len(whole.parts)))
    return zip(keys, whole.parts, strict=True)


def members_named(names: Iterable[str]) -> dict[str, dict[str, None]]:
    """By owner, its members among these names and their owners."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for name in names:
        for inner in (*owners_of(name), name):
            owner, _, key = inner.rpartition(".")
            found[owner][key] = None
    return found


def is_literal(code: StoryCode) -> bool:
    """Whether it is an object or an array whose members are all written out."""
    return code.form in COLLECTIONS and all(part.form != "spread" for part in code.parts)


def is_fixed(code: StoryCode) -> bool:
    """Whether all of it is written out."""
    return all(part.form in _FIXED for part in code.walk())


def root_of(code: StoryCode) -> StoryCode:
    """What an item is taken from, however deep."""
    is_within = is_indexed(code) or code.form in ("pick", "spread")
    return root_of(code.parts[0]) if is_within else code


class Shapes:
    """Is given pieces that have been walked."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        #: By name, as `$pc.bag.0`, every value that it is given by itself or as part of a whole.
        self.given: dict[str, list[StoryCode]] = defaultdict(list)
        names = {f"{SETUP}."}
        for piece in pieces:
            if isinstance(piece, Assignment):
                self._give(piece.name, piece.value)
            names.update(name for code in code_of(piece) for name in code.variables())
        #: The names that may hold an object or an array.
        self.owners = {owner for name in (*names, *self.given) for owner in owners_of(name)}
        self.owners |= {
            name
            for name, values in self.given.items()
            if any(value.form in (*COLLECTIONS, "method") for value in values)
        }
        #: By owner, the members that are given a value.
        self.fields = members_named(self.given)
        #: Those with another within them.
        self.nested = {outer for name in self.owners for outer in owners_of(name)}
        self._add_copies()

    def _give(self, name: str, value: StoryCode) -> None:
        self.given[name].append(value)
        whole = value.parts[1] if value.form == "method" else value
        for key, part in members(whole) if whole.form in COLLECTIONS else ():
            self._give(f"{name}.{key}", part)

    def _add_copies(self) -> None:
        takers: dict[str, list[tuple[str, StoryCode]]] = defaultdict(list)
        for name, values in self.given.items():
            for value in values:
                for source in _sources(value):
                    takers[root_of(source).value].append((name, source))
        pending = list(self.owners)
        for owner in pending:
            for name, source in takers.get(owner, ()):
                if self.shares(source) and name not in self.owners:
                    self.owners.add(name)
                    self.nested.update(owners_of(name), [name] * (owner in self.nested))
                    pending.append(name)

    def shares(self, source: StoryCode) -> bool:
        """Whether a variable, or an item of one, may be an object or an array."""
        return root_of(source).value in (self.owners if source.form == "variable" else self.nested)

    def shared_by(self, name: str, value: StoryCode) -> Iterator[tuple[str, str]]:
        """Each place that an assignment fills with another's object, and that other."""
        whole = value.parts[1] if value.form == "method" else value
        for key, part in members(whole) if whole.form in COLLECTIONS else ():
            yield from self.shared_by(f"{name}.{key}", part)
        for source in filter(self.shares, _sources(value)):
            yield name, root_of(source).value

    def wholes(self, name: str) -> list[StoryCode] | None:
        """The objects or arrays that a name is given, unless it may get or grow into another."""
        for each in (*owners_of(name), name):
            idle = (*BLANKS, "store") if each == name else BLANKS
            values = [value for value in self.given.get(each, ()) if value.form not in idle]
            if not all(map(is_literal, values)):
                return None
        return values or None


def _sources(value: StoryCode) -> Iterator[StoryCode]:
    """The variables, and items of them, that a value may simply be."""
    if root_of(value).form == "variable":
        yield value
    elif value.form in ("if", "and", "or", "store"):
        for part in value.parts[value.form in ("if", "store") :]:
            yield from _sources(part)
    elif is_indexed(value) or value.form == "pick":
        for part in root_of(value).parts:
            yield from _sources(part)
