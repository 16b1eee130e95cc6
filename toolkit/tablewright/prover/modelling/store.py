"""All that any field or zone may ever hold, with no regard to when."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from tablewright.program import tree, types
from tablewright.program.analysis import kinds_written
from tablewright.program.model import Program, first_copy
from tablewright.prover.modelling.possible import (
    A_PLAYER,
    A_SPACE,
    ANY_VALUE,
    NONE,
    Possible,
    Tokens,
    among,
    gather,
    one,
)

_COLLECTIONS = (types.ListOf, types.RangeTable)
_LEADING = (types.Thing, types.Zone, types.Record, types.Steps, types.Formula)


def is_followed(type_: types.Type) -> bool:
    """Whether values of this type can lead to a paragraph or to a card's steps."""
    if isinstance(type_, _COLLECTIONS):
        return is_followed(type_.item)
    return isinstance(type_, _LEADING) or type_ == types.PARAGRAPH


def fields_named(place: tree.Node) -> tuple[str, ...]:
    """The fields that `thing.field` or `thing[word]` may be."""
    if isinstance(place, tree.Get):
        return (place.field.id,)
    if isinstance(place, tree.Index) and isinstance(place.key.type, types.Choice):
        return place.key.type.options
    return ()


class Store:
    def __init__(self, program: Program) -> None:
        self.program = program
        self._rows = {id_: card.row_of(first_copy(id_)) for id_, card in program.cards.items()}
        #: What steps have put in each field, in each zone (`/hand`) and in state (`$party`).
        self.stored: dict[str, dict[Any, Tokens]] = {}
        self.has_changed = False
        #: A record is a member by its place here. The first is never used, for 0 reads as none.
        self._records: list[dict[str, Any]] = [{}]
        self._printed: dict[tuple[Any, str], Possible] = {}
        self._anything: dict[types.Thing, Possible] = {}

    @cached_property
    def _written(self) -> dict[str, set[str]]:
        return kinds_written(self.program)

    def is_written(self, owner: Any, key: str) -> bool:
        writers = (self._written.get(key, ()), self._written.get("", ()))
        return not isinstance(owner, int) and any(self.kind_of(owner) in w for w in writers)

    def add(self, place: str, members: Mapping[Any, Tokens]) -> None:
        self.has_changed |= gather(self.stored.setdefault(place, {}), members)

    def zones_of(self, card: str) -> dict[str, Tokens]:
        """The zones that a card may come to, each with what must have happened first."""
        return {z: held[card] for z, held in self.stored.items() if z[0] == "/" and card in held}

    def is_traceable(self, card: str) -> bool:
        """Whether it has one copy, and nothing but where it lies hangs on its having been given."""
        return self.program.cards[card].copies <= 1 and all(
            place[0] == "!" or (place[0] == "/" and member == card)
            for place, held in self.stored.items()
            for member, needs in held.items()
            for token in needs
            if token[:2] == ("named", card) and token[2:]
        )

    def kind_of(self, member: Any) -> str:
        card = self.program.cards.get(member)
        return card.kind.id if card else "player" if member == A_PLAYER else "space"

    def is_a(self, member: Any, things: types.Thing) -> bool:
        return any(self.kind_of(member) in self.program.kinds[k].family for k in things.kinds)

    def row(self, member: Any) -> dict[str, Any]:
        return self._records[member] if isinstance(member, int) else self._rows.get(member, {})

    def printed(self, member: Any, key: str, type_: types.Type) -> Possible:
        """What a card or a record shows in a field."""
        if (member, key) not in self._printed:
            members = list(self._members(self.row(member).get(key), type_))
            is_single = len(members) == 1 and not isinstance(type_, _COLLECTIONS)
            self._printed[member, key] = one(members[0]) if is_single else among(members)
        return self._printed[member, key]

    def _members(self, value: Any, type_: types.Type) -> Iterator[Any]:
        if not value:
            return
        if isinstance(type_, _COLLECTIONS):
            for item in value:
                is_row = isinstance(type_, types.RangeTable)
                yield from self._members(item[2] if is_row else item, type_.item)
        elif isinstance(value, dict):
            self._records.append(value)
            yield len(self._records) - 1
        elif isinstance(value, tuple):
            yield value[0], value[1].partition("#")[0]
        else:
            yield value.partition("#")[0]

    def anything(self, type_: types.Type) -> Possible:
        """Every value of a type: the answer wherever no better one is known."""
        match type_:
            case types.ListOf(item) | types.RangeTable(item):
                return self.anything(item)
            case types.Thing():
                if type_ not in self._anything:
                    everyone = (A_PLAYER, A_SPACE, *self._rows)
                    self._anything[type_] = among(m for m in everyone if self.is_a(m, type_))
                return self._anything[type_]
            case types.Zone():
                return among(f"/{zone}" for zone in self.program.zones)
            case types.Choice(options):
                return among(options)
            case types.Steps():
                return among((key, "") for key in self.program.scripts)
            case types.PARAGRAPH:
                return among(self.program.entrances)
        return NONE if type_ == types.NOTHING else ANY_VALUE
