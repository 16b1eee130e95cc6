"""What play looks up in a program, each worked out on first use."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from tablewright.engine.board import Board
from tablewright.program.analysis import channels_of, survey_of
from tablewright.program.maps import Places
from tablewright.program.model import Kind, Program, copies_of, first_copy
from tablewright.program.routines import Ability
from tablewright.program.tree import Expression, Get, constant_number, walk
from tablewright.program.types import NUMBER, Field, blank_value
from tablewright.source import limits

Key = TypeVar("Key")
Value = TypeVar("Value")
#: Each with the key of an ability that listens on it.
Channels = tuple[tuple[str, str], ...]


class OnDemand(dict[Key, Value]):
    def __init__(self, make: Callable[[Key], Value]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> Value:
        made = self[key] = self._make(key)
        return made


class Bounds(NamedTuple):
    """A number's least and most, each a number or worked out for the thing."""

    low: int | Expression
    high: int | Expression


class Slot(NamedTuple):
    """What writing one field of one kind must respect."""

    bounds: Bounds | None
    blank: Any
    #: The fields whose bounds depend on this one.
    dependants: tuple[str, ...]


def zone_id(zone: str, owner: str = "") -> str:
    return f"{zone}/{owner}"


def channels(abilities: Iterable[Ability]) -> Channels:
    return tuple((channel, a.key) for a in abilities for channel in channels_of(a))


class Catalog:
    def __init__(self, program: Program) -> None:
        self.program, self.survey, self.board = program, survey_of(program), Board(program.maps)
        #: By field, then by kind.
        self.slots = OnDemand[str, dict[str, Slot]](self._slots)
        #: By field, then by kind: what paying must leave of a number, where that is fixed.
        self.floors = OnDemand[str, dict[str, int]](self._floors)
        #: By card, then by zone: the abilities that work there. Cards with none are left out.
        self.listening = {
            id_: OnDemand[str | None, Channels](self._listener(card.abilities))
            for id_, card in program.cards.items()
            if card.abilities
        }
        #: By kind: the fields that play gives a starting value, each with its blank.
        self.kept_fields = OnDemand[str, list[tuple[Field, Any]]](self._kept_fields)
        #: By kind: every copy that the box starts with.
        self.boxed = OnDemand[str, tuple[str, ...]](self._box)

    def is_fixed(self, kind: str) -> bool:
        """Whether the cards of this kind are always just those that the box starts with."""
        kinds, is_card = self.program.kinds, kind not in ("player", "space")
        made = (kinds[other].family for other in self.survey.transient)
        return is_card and all(map(kinds[kind].family.isdisjoint, made))

    @cached_property
    def state_bounds(self) -> dict[str, Bounds]:
        return {id_: _bounds(f) for id_, f in self.program.state.items() if f.type == NUMBER}

    @cached_property
    def logged(self) -> dict[tuple[str, str], Field]:
        """The numbers whose changes the log tells of, by kind ('' for state) and id."""
        kinds = self.program.kinds
        fields = {"": self.program.state} | {id_: kind.fields for id_, kind in kinds.items()}
        return {
            (kind, field.id): field
            for kind, own in fields.items()
            for field in own.values()
            if field.type == NUMBER and field.logged
        }

    def value_named(self, sort: str, id_: str) -> str | tuple[str, ...]:
        match sort:
            case "card":
                return first_copy(id_)
            case "zone":
                return zone_id(id_)
            case "space":
                return self.board.space(id_)
            case "area":
                return self.board.area(*id_.split(".", 1))
            case "deck":
                return copies_of(self.program.decks[id_].cards.items())
        map_ = self.program.maps.get(id_)
        if isinstance(map_, Places):
            return tuple(first_copy(f"{id_}.{place}") for place in map_.places)
        return self.board.spaces(id_)

    def _box(self, kind: str) -> tuple[str, ...]:
        cards, family = self.program.cards.values(), self.program.kinds[kind].family
        return copies_of((card.id, card.copies) for card in cards if card.kind.id in family)

    def _listener(self, abilities: tuple[Ability, ...]) -> Callable[[str | None], Channels]:
        def working_in(zone: str | None) -> Channels:
            in_play = zone is not None and self.program.zones[zone].in_play
            return channels(a for a in abilities if (zone in a.zones if a.zones else in_play))

        return working_in

    def _kept_fields(self, kind: str) -> list[tuple[Field, Any]]:
        return [
            (field, blank_value(field.type))
            for field in self.program.kinds[kind].fields.values()
            if not field.printed and (field.start or field.minimum)
        ]

    def _floors(self, key: str) -> dict[str, int]:
        lows = {kind: bounds.low for kind, (bounds, _, _) in self.slots[key].items() if bounds}
        return {kind: floor_of(low) for kind, low in lows.items() if isinstance(low, int)}

    def _slots(self, key: str) -> dict[str, Slot]:
        slots = {}
        for kind in self.program.kinds.values():
            if key.startswith("@"):
                slots[kind.id] = Slot(None, False if key == "@scripted" else "", ())
            elif field := kind.fields.get(key):
                bounds = _bounds(field) if field.type == NUMBER else None
                slots[kind.id] = Slot(bounds, blank_value(field.type), _dependants(kind, key))
        return slots


def _bounds(field: Field) -> Bounds:
    def bound(expression: Expression | None, otherwise: int) -> int | Expression:
        number = constant_number(expression)
        return (expression or otherwise) if number is None else number

    return Bounds(bound(field.minimum, -limits.NUMBER), bound(field.maximum, limits.NUMBER))


def _dependants(kind: Kind, key: str) -> tuple[str, ...]:
    return tuple(
        field.id
        for field in kind.fields.values()
        if field.id != key
        and any(
            isinstance(node, Get) and node.field.id == key
            for bound in (field.minimum, field.maximum)
            if bound
            for node in walk(bound.node)
        )
    )


def floor_of(least: int) -> int:
    """What paying must leave: a number with no `min` of its own cannot be paid below 0."""
    return 0 if least == -limits.NUMBER else least
