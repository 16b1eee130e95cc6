"""A whole game, lowered."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from tablewright.program.deferred import Deferred
from tablewright.program.displays import Displays, TerrainLook
from tablewright.program.maps import Map, Terrain
from tablewright.program.ops import Footprint
from tablewright.program.routines import Ability, Effect, Paragraph, Routine, Scenario
from tablewright.program.tree import Expression, Term
from tablewright.program.types import Field, ZoneRule
from tablewright.source.findings import Location
from tablewright.text.glossary import Glossary
from tablewright.text.grammar import Grammar

#: An author's field is under its name, and one that the engine keeps under `@name`.
Row = dict[str, Any]


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    id: str
    name: str
    #: Its own id and those of the kinds that it is like, nearest first.
    lineage: tuple[str, ...]
    #: Its own id and those of the kinds that are like it.
    family: frozenset[str]
    fields: Mapping[str, Field]
    built_in: Mapping[str, Field]
    #: The zones that each thing of this kind has.
    zones: tuple[str, ...]
    abilities: tuple[Ability, ...]
    #: The effect that plays out an encounter of this kind.
    resolved_by: str | None
    #: The player who is `you` once it is over.
    outcome_by: Expression | None

    def find(self, name: str) -> Field | None:
        return self.fields.get(name) or self.built_in.get(name)


class Own(NamedTuple):
    """On a card: the key of its steps or its formula. A copy holds (key, the copy's own id)."""

    key: str


class CardWords(NamedTuple):
    text: str
    flavor: str
    #: The printed fields that hold steps, conditions or tables, as a layout has them.
    fields: Mapping[str, Any]


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    id: str
    where: Location
    role: Literal["card", "encounter", "place"]
    kind: Kind
    name: str
    #: Its count, or more if a deck asks for more.
    copies: int
    #: Its kind's, and then its own.
    abilities: tuple[Ability, ...]
    printed: Row
    #: The printed fields that hold an `Own`, at any depth.
    personal: tuple[str, ...]
    words: Deferred[CardWords]

    def row_of(self, copy: str) -> Row:
        return self.printed | {key: _owned(self.printed[key], copy) for key in self.personal}


def _owned(value: Any, copy: str) -> Any:
    if isinstance(value, Own):
        return value.key, copy
    if isinstance(value, dict):
        return {name: _owned(item, copy) for name, item in value.items()}
    return tuple([_owned(item, copy) for item in value]) if isinstance(value, tuple) else value


def first_copy(card: str) -> str:
    return f"{card}#1" if card else ""


def copies_of(counts: Iterable[tuple[str, int]]) -> tuple[str, ...]:
    return tuple(f"{card}#{number}" for card, count in counts for number in range(1, count + 1))


class Deck(NamedTuple):
    name: str
    #: Copies, by card id.
    cards: Mapping[str, int]
    #: Which card a journal's `encounter` meets. None picks one at random.
    draw: Expression | None


class Watcher(NamedTuple):
    """A `when` entry: a paragraph that is read once, when its condition is first true."""

    state: str
    condition: Expression
    #: Empty if it is not written yet.
    paragraph: str
    #: The link as its author wrote it.
    written: str


class Renamed(NamedTuple):
    """Today's ids, by those that `renamed_from` lists."""

    cards: Mapping[str, str]
    state: Mapping[str, str]
    paragraphs: Mapping[str, str]
    scenarios: Mapping[str, str]


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Program:
    """Everything is by its id, but for abilities, scripts, formulas and watchers, by their keys."""

    folder: Path
    title: str
    #: Its title in its own language, by which a saved game knows it.
    written_title: str
    kinds: Mapping[str, Kind]
    zones: Mapping[str, ZoneRule]
    state: Mapping[str, Field]
    watchers: Mapping[str, Watcher]
    terms: Mapping[str, Term]
    effects: Mapping[str, Effect]
    abilities: Mapping[str, Ability]
    #: The abilities that belong to no card, kind or scenario.
    standing: tuple[Ability, ...]
    cards: Mapping[str, Card]
    decks: Mapping[str, Deck]
    #: The steps and the expressions that are written on cards.
    scripts: Mapping[str, Routine]
    formulas: Mapping[str, Expression]
    scenarios: Mapping[str, Scenario]
    paragraphs: Mapping[str, Paragraph]
    #: Each section's first paragraph, if it has any.
    sections: Mapping[str, str | None]
    #: The paragraphs that cards, effects and other rules name.
    entrances: tuple[str, ...]
    terrain: Mapping[str, Terrain]
    maps: Mapping[str, Map]
    measures: Mapping[str, Expression]
    #: What its rule tests may run and work out, which the engine must be ready for.
    tests: Footprint
    renamed: Deferred[Renamed]
    glossary: Glossary
    grammar: Deferred[Grammar]
    #: By whether cards are pictured.
    displays: Mapping[bool, Deferred[Displays]]
    #: By grid, then by terrain.
    legends: Deferred[Mapping[str, Mapping[str, TerrainLook]]]

    def phrase(self, id_: str, /, **values: str | int) -> str:
        return self.grammar().phrases(id_, **values)

    def routine(self, key: str) -> Routine:
        """Raises KeyError if there is none."""
        if isinstance(ability := self.abilities.get(key), Routine):
            return ability
        section, _, id_ = key.partition(".")
        homes: dict[str, Mapping[str, Routine]]
        homes = {"effects": self.effects, "journal": self.paragraphs, "scenarios": self.scenarios}
        return homes[section][id_] if section in homes else self.scripts[key]
