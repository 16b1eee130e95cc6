"""A pack's vocabulary: the kinds, zones, terms, effects and abilities that expressions can name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from tablewright.language.step_tree import Block, Change, Cost
from tablewright.program.tree import Expression, Term
from tablewright.program.types import Field, Thing, Type, ZoneRule
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.text.glossary import Glossary
from tablewright.text.templates import Template


@dataclass(slots=True, eq=False)
class Effect:
    id: str
    takes: Mapping[str, Field]
    result: Field | None
    #: Whether each call starts a new turn: history is cleared, and a save can fall back to it.
    checkpoint: bool
    source: YamlMap
    needs: Expression | None = None
    payable: Expression | None = None
    do: Block = ()
    says: Template | None = None
    log: Template | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """A named occasion for an ability, such as entering play."""

    id: str
    says: Template | None
    source: YamlMap


@dataclass(slots=True, eq=False, kw_only=True)
class Ability:
    #: Unique in the pack: `rules.ID`, `cards.ID.2`...
    key: str
    #: What a rule test calls it.
    id: str | None
    #: The zones from which a card's ability works. Empty means every zone that is `in_play`.
    zones: tuple[str, ...]
    #: All must hold: its kind's `active_if`, its moment's condition, then `condition`.
    guards: tuple[Expression, ...]
    condition: Expression | None
    moment: Moment | None
    #: The author's own words for it, in place of generated ones.
    says: str | None
    where: Location


@dataclass(slots=True, eq=False, kw_only=True)
class Trigger(Ability):
    effect: Effect
    timing: Literal["before", "instead_of", "when"]
    queued: bool
    limit: int | None
    #: With a cost or a label, its player is asked, and may decline.
    cost: Cost
    text: Template | None
    prefer: Expression | None
    do: Block


@dataclass(slots=True, eq=False, kw_only=True)
class Modifier(Ability):
    things: Expression
    #: The name of the Local that stands for each thing.
    each: str
    changes: tuple[Change, ...]


@dataclass(slots=True, eq=False, kw_only=True)
class Action(Ability):
    menu: str
    #: The action is offered once for each way of filling these names.
    targets: Mapping[str, Expression]
    #: Its label among the choices.
    text: Template | None
    cost: Cost
    limit: int | None
    prefer: Expression | None
    do: Block


@dataclass(slots=True, eq=False)
class Kind:
    id: str
    name: str
    #: Its own id and those of the kinds that it is like, nearest first.
    lineage: tuple[str, ...]
    source: YamlMap
    #: The author's fields, inherited ones first.
    fields: dict[str, Field] = field(default_factory=dict)
    #: Fields that Tablewright keeps: `name`, `owner`, its zones... An author's field wins.
    built_in: dict[str, Field] = field(default_factory=dict)
    abilities: tuple[Ability, ...] = ()
    active_if: Expression | None = None
    #: The effect that plays out an encounter of this kind.
    resolved_by: Effect | None = None
    #: The player who is `you` once it is over.
    outcome_by: Expression | None = None

    @property
    def tile(self) -> str | None:
        """The shape of its cards, if they are tiles."""
        return self.source.get("tile") if "card" in self.lineage else None

    def find(self, name: str) -> Field | None:
        return self.fields.get(name) or self.built_in.get(name)


@dataclass(frozen=True, slots=True, eq=False)
class Script:
    """The value of a card's `steps` field."""

    key: str
    do: Block
    where: Location


@dataclass(slots=True, eq=False)
class Rules:
    kinds: dict[str, Kind] = field(default_factory=dict)
    types: dict[str, Type] = field(default_factory=dict)
    zones: dict[str, ZoneRule] = field(default_factory=dict)
    state: dict[str, Field] = field(default_factory=dict)
    terms: dict[str, Term] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    moments: dict[str, Moment] = field(default_factory=dict)
    #: The `rules` section: abilities that belong to no card.
    standing: dict[str, Ability] = field(default_factory=dict)
    #: The type of each id that an expression may name, by sort: card, deck, map, area, scenario.
    named: dict[str, dict[str, Type]] = field(default_factory=dict)
    #: For each word of any choice, the first choice that has it.
    words: dict[str, Type] = field(default_factory=dict)
    glossary: Glossary = field(default_factory=Glossary)

    def may_be_tile(self, type_: Type) -> bool:
        return isinstance(type_, Thing) and any(kind.tile for kind in self.family(type_))

    def family(self, things: Thing) -> list[Kind]:
        """These kinds, and all that are like them."""
        named = [self.kinds[kind] for kind in sorted(things.kinds) if kind in self.kinds]
        others = (kind for kind in self.kinds.values() if kind.id not in things.kinds)
        return named + [kind for kind in others if things.kinds.intersection(kind.lineage)]
