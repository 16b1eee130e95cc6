"""A pack made ready to run. Each part is compiled on first use, and shared by all its games."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from tablewright.engine.abilities import ActionCode, ModifierCode, TriggerCode, channels_of
from tablewright.engine.board import Board
from tablewright.engine.codegen import Compiler
from tablewright.engine.fields import Bounds, Slot
from tablewright.engine.printed import first_copy, printed_row
from tablewright.engine.state import Evaluator, Names, Routine, Row, State
from tablewright.engine.steps.routines import build_routine
from tablewright.engine.survey import Survey, all_abilities
from tablewright.engine.things import zone_id
from tablewright.language.rules import Ability, Kind, Script
from tablewright.pack.model import Pack
from tablewright.program.maps import Places
from tablewright.program.tree import Expression, Get, constant_number, walk
from tablewright.program.types import NUMBER, Field, blank_value, thing
from tablewright.source import limits

Key = TypeVar("Key")
Value = TypeVar("Value")
Channels = tuple[tuple[str, str], ...]


class OnDemand(dict[Key, Value]):
    def __init__(self, make: Callable[[Key], Value]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> Value:
        made = self[key] = self._make(key)
        return made


@lru_cache(maxsize=8)
def program_of(pack: Pack) -> "Program":
    return Program(pack)


class Program:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.board = Board(pack)
        self.compiler = Compiler(self)
        survey = Survey(pack)
        self.modifiable, self.counted = survey.modifiable, survey.counted
        self.durations, self._transient = survey.durations, survey.transient
        self.abilities: dict[str, Any] = {ability.key: ability for ability in all_abilities(pack)}
        #: Every channel that anything in the pack can listen on.
        self.heard = {channel for channel, _ in self.channels(self.abilities.values())}
        self.watchers = {
            f"{id_}.{number}": watcher
            for id_, variable in pack.state.items()
            for number, watcher in enumerate(variable.when, 1)
        }
        self.scripts: dict[str, Script] = {}
        self.formulas: dict[str, Expression] = {}
        self.routines = OnDemand[str, Routine](lambda key: build_routine(self, key))
        self.triggers = OnDemand[str, TriggerCode](lambda k: TriggerCode(self, self.abilities[k]))
        self.actions = OnDemand[str, ActionCode](lambda k: ActionCode(self, self.abilities[k]))
        self.modifiers = OnDemand[str, ModifierCode](
            lambda k: ModifierCode(self, self.abilities[k])
        )
        self.evaluators = OnDemand[Expression, Evaluator](lambda e: self.compiler.evaluator(e.node))
        #: By field, then by kind.
        self.slots = OnDemand[str, dict[str, Slot]](self._slots)
        #: By card and zone: the abilities that work there.
        self.listening = OnDemand[tuple[str | None, str | None], Channels](self._listening)
        #: By kind: the fields that play gives a starting value, each with its blank.
        self.kept_fields = OnDemand[str, list[tuple[Field, Any]]](self._kept_fields)
        #: The table before the first step, by scenario and number of players.
        self.openings: dict[tuple[str, int], State] = {}
        self._families = OnDemand[str, frozenset[str]](self._family)
        self._boxed = OnDemand[str, tuple[str, ...]](self._box)

    def evaluate(self, state: State, expression: Expression, names: Names | None = None) -> Any:
        return self.evaluators[expression](state, names or {"you": state.players[0], "this": ""})

    def family(self, kind: str) -> frozenset[str]:
        return self._families[kind]

    def is_fixed(self, kind: str) -> bool:
        """Whether the cards of this kind are always just those that the box starts with."""
        family = self.family(kind)
        is_card = kind not in ("player", "space")
        return is_card and all(family.isdisjoint(self.family(other)) for other in self._transient)

    def boxed(self, kind: str) -> tuple[str, ...]:
        """Every copy of this kind that the box starts with."""
        return self._boxed[kind]

    @cached_property
    def copies(self) -> dict[str, int]:
        """By card: its count, or more if a deck asks for more."""
        copies = {id_: card.count for id_, card in self.pack.cards.items()}
        for deck in self.pack.decks.values():
            copies |= {id_: max(copies[id_], count) for id_, count in deck.cards.items()}
        return copies

    @cached_property
    def state_bounds(self) -> dict[str, Bounds]:
        fields = self.pack.rules.state.items()
        return {id_: self._bounds(field) for id_, field in fields if field.type == NUMBER}

    @cached_property
    def logged(self) -> dict[tuple[str, str], Field]:
        """The numbers whose changes the log tells of, by kind ('' for state) and id."""
        rules = self.pack.rules
        fields = {"": rules.state} | {kind.id: kind.fields for kind in rules.kinds.values()}
        return {
            (kind, field.id): field
            for kind, own in fields.items()
            for field in own.values()
            if field.type == NUMBER and field.source.get("logged")
        }

    def least(self, key: str) -> int | None:
        """The `min` of a field, if it is the same fixed number for every kind that has it."""
        lows = {slot.bounds.low if slot.bounds else None for slot in self.slots[key].values()}
        low = lows.pop() if len(lows) == 1 else None
        return low if isinstance(low, int) else None

    def zones_of(self, kind: str) -> list[str]:
        rules = self.pack.rules
        return [
            zone.id for zone in rules.zones.values() if zone.for_each in rules.kinds[kind].lineage
        ]

    def printed_row(self, card: str, id_: str) -> Row:
        return printed_row(self, self.pack.cards[card], id_)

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
                return _copies_of(self.pack.decks[id_].cards.items())
        map_ = self.pack.maps.get(id_)
        if isinstance(map_, Places):
            return tuple(first_copy(f"{id_}.{place}") for place in map_.places)
        return self.board.spaces(id_)

    def channels(self, abilities: Iterable[Ability]) -> Channels:
        return tuple((channel, a.key) for a in abilities for channel in channels_of(a))

    def standing(self, scenario: str) -> Channels:
        own = self.pack.scenarios[scenario].abilities if scenario in self.pack.scenarios else ()
        return self.channels((*self.pack.rules.standing.values(), *own))

    def _family(self, kind: str) -> frozenset[str]:
        return frozenset(member.id for member in self.pack.rules.family(thing(kind)))

    def _box(self, kind: str) -> tuple[str, ...]:
        cards, family = self.pack.cards, self.family(kind)
        return _copies_of(item for item in self.copies.items() if cards[item[0]].kind.id in family)

    def _listening(self, card_and_zone: tuple[str | None, str | None]) -> Channels:
        card_id, zone = card_and_zone
        if card_id is None or zone is None:
            return ()
        card, in_play = self.pack.cards[card_id], self.pack.rules.zones[zone].in_play
        abilities = (*card.kind.abilities, *card.abilities)
        return self.channels(a for a in abilities if (zone in a.zones if a.zones else in_play))

    def _kept_fields(self, kind: str) -> list[tuple[Field, Any]]:
        return [
            (field, blank_value(field.type))
            for field in self.pack.rules.kinds[kind].fields.values()
            if not field.printed and (field.start or field.minimum)
        ]

    def _slots(self, key: str) -> dict[str, Slot]:
        slots = {}
        for kind in self.pack.rules.kinds.values():
            if key.startswith("@"):
                slots[kind.id] = Slot(None, ())
            elif field := kind.fields.get(key):
                bounds = self._bounds(field) if field.type == NUMBER else None
                slots[kind.id] = Slot(bounds, _dependants(kind, key))
        return slots

    def _bounds(self, field: Field) -> Bounds:
        def bound(expression: Expression | None, otherwise: int) -> int | Evaluator:
            number = constant_number(expression) if expression else otherwise
            return self.evaluators[expression] if expression and number is None else number or 0

        return Bounds(bound(field.minimum, -limits.NUMBER), bound(field.maximum, limits.NUMBER))


def _copies_of(counts: Iterable[tuple[str, int]]) -> tuple[str, ...]:
    return tuple(f"{card}#{number}" for card, count in counts for number in range(1, count + 1))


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
