"""A loaded pack: frozen, typed, and with its references resolved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from tablewright.language.rules import Ability, Kind, Rules
from tablewright.language.step_tree import Step
from tablewright.pack.journal_model import Goto, Paragraph, Section
from tablewright.pack.replacements import Replacement
from tablewright.pack.rule_tests.model import RuleTest
from tablewright.program.maps import Map, Terrain
from tablewright.program.tiles import TileFace
from tablewright.program.tree import Expression
from tablewright.program.types import Field, Range, Team
from tablewright.source.findings import Finding, Location
from tablewright.source.nodes import YamlMap


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A card, an encounter or a place. A place's id is `map.place`."""

    id: str
    role: Literal["card", "encounter", "place"]
    kind: Kind
    name: str
    count: int
    text: str
    flavor: str
    #: The path as written; `source.value_at("art")` says where.
    art: str | None
    tags: tuple[str, ...]
    #: Its own layout, else its kind's, else None for the built-in one.
    layout: str | None
    back: str | None
    #: The values of the kind's fields, as far as the card gives them.
    fields: Mapping[str, Any]
    abilities: tuple[Ability, ...]
    #: The definition, with all that `like` and `override` bring.
    source: YamlMap
    tile: TileFace | None = None

    @property
    def where(self) -> Location:
        return self.source.where


@dataclass(frozen=True, slots=True, eq=False)
class Deck:
    id: str
    name: str
    #: Copies, by card id.
    cards: Mapping[str, int]
    #: Which card a journal's `encounter` meets. None picks one at random.
    draw: Expression | None
    allow: Mapping[str, str]
    where: Location


@dataclass(frozen=True, slots=True)
class Watcher:
    """A paragraph that is read once, after the steps that first make its condition true."""

    condition: Expression
    read: Goto


@dataclass(frozen=True, slots=True, eq=False)
class Variable:
    """A piece of shared state."""

    field: Field
    when: tuple[Watcher, ...]
    #: Whether anything in the pack changes it, and whether anything tests it.
    changed: bool
    tested: bool
    allow: Mapping[str, str]


@dataclass(frozen=True, slots=True, eq=False)
class Scenario:
    id: str
    title: str
    #: The paragraph read after its steps, if any.
    start: Goto | None
    do: tuple[Step, ...]
    players: Range
    map: str | None
    next: str | None
    abilities: tuple[Ability, ...]
    where: Location
    #: The names of the seats that the rules play. They follow those of its `players`.
    scripted_seats: tuple[str, ...] = ()
    #: Those of the names that are plural.
    plural_seats: tuple[str, ...] = ()
    teams: tuple[Team, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Measure:
    name: str
    #: A number or a flag, for the player `you`.
    value: Expression


@dataclass(frozen=True, slots=True, eq=False)
class Pack:
    folder: Path
    #: This pack's folder and those of all that it extends: the only ones that it may read.
    folders: tuple[Path, ...]
    #: What the pack.yaml in each of those folders says of it.
    manifests: tuple[YamlMap, ...]
    title: str
    language: str
    rules: Rules
    #: Cards, encounters and places, in the order written.
    cards: Mapping[str, Card]
    decks: Mapping[str, Deck]
    state: Mapping[str, Variable]
    scenarios: Mapping[str, Scenario]
    sections: Mapping[str, Section]
    paragraphs: Mapping[str, Paragraph]
    #: Paragraphs that cards, effects and other rules name: the ways in besides scenarios.
    entrances: tuple[Goto, ...]
    terrain: Mapping[str, Terrain]
    maps: Mapping[str, Map]
    measures: Mapping[str, Measure]
    #: By id, the `if` of each slip that is made in setting a scenario up.
    set_up_slips: Mapping[str, Expression]
    #: Its own rule tests. Those of the packs that it extends are left out.
    tests: Mapping[str, RuleTest]
    #: Every section's definitions by id, valid by its schema.
    definitions: Mapping[str, Mapping[str, YamlMap]]
    #: What loading found. Whatever was faulty is left out of the pack.
    findings: tuple[Finding, ...]
    #: The findings that leave too little to print, draw or play. Story and map faults, and
    #: links to unwritten paragraphs, are not among them.
    blockers: tuple[Finding, ...]
    #: Lists that one pack replaces outright in another, and may have meant to add to.
    replacements: tuple[Replacement, ...]
    #: In a translation: for each passage of the rulebook, what it says, and where.
    translated_passages: Mapping[str, tuple[str, Location]] = field(default_factory=dict)

    @property
    def written_title(self) -> str:
        """Its title in its own language, by which a saved game knows it."""
        return self.rules.glossary.title or self.title
