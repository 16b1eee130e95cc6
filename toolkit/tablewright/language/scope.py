"""What an expression can see where it stands."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from tablewright.language.rules import Effect, Kind, Rules
from tablewright.language.slips import Slips
from tablewright.language.step_tree import Block
from tablewright.program.tree import Local, Picked, Term
from tablewright.program.types import Thing, Type, thing
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap

PLAYER = thing("player")
CARD = thing("card")
SPACE = thing("space")
ANYTHING = thing("card", "player", "space")
NAME_HINT = "A name starts with a letter, and holds only letters, digits and _."


def is_name(text: str) -> bool:
    return text.isidentifier() and not text.startswith("_")


@dataclass(slots=True)
class LaterNames:
    """What is needed to tell the names that systems have gained from those of their packs."""

    #: The systems' files, and the names that their packs define for expressions.
    files: set[Path] = field(default_factory=set)
    own: set[str] = field(default_factory=set)
    #: Each kind and field that a system has gained.
    fields: set[tuple[str, str]] = field(default_factory=set)
    #: For a field that has given way: its id on each kind that the system declares it for.
    field_ids: dict[str, dict[str, str]] = field(default_factory=dict)
    #: The name that each stand-in stands for.
    stand_ins: dict[str, str] = field(default_factory=dict)

    def has_gained(self, kind: Kind, name: str) -> bool:
        return any((id_, name) in self.fields for id_ in kind.lineage)


class ReplacedTakes(NamedTuple):
    names: tuple[str, ...]
    replaced_at: Location


@dataclass(slots=True)
class Context:
    """What the checking of one whole pack shares."""

    rules: Rules
    report: Report
    #: Gives `section.paragraph` for a target written in a section, or reports it and gives None.
    find_paragraph: Callable[[str, "Scope", Location], str | None]
    #: Whether a map has a space of this name.
    has_space: Callable[[str, str], bool]
    #: Reads the steps under a key. Steps hold steps, so their readers are handed it.
    read_block: Callable[[YamlMap, str, "Scope"], Block]
    tested: set[str] = field(default_factory=set)
    changed: set[str] = field(default_factory=set)
    #: Where each menu is first offered, and where an action first joins it.
    menus_offered: dict[str, Location] = field(default_factory=dict)
    menus_joined: dict[str, Location] = field(default_factory=dict)
    #: Each `map.space` that an expression names, where, and in what. Maps are laid out later.
    spaces_named: list[tuple[str, str, Location, str]] = field(default_factory=list)
    #: The terms being checked just now, outermost first.
    open_terms: list[Term] = field(default_factory=list)
    #: The names of the areas of all maps, and the pack's own folder.
    areas: dict[str, None] = field(default_factory=dict)
    folder: Path | None = None
    #: Every pack's folder, each before those that it extends.
    folders: tuple[Path, ...] = ()
    slips: Slips = field(default_factory=lambda: Slips({}, ()))
    #: By section and id, where each definition was first written.
    origins: dict[tuple[str, str], Location] = field(default_factory=dict)
    #: By effect, each list of arguments that an override has replaced, oldest first.
    replaced_takes: dict[str, list[ReplacedTakes]] = field(default_factory=dict)
    later: LaterNames = field(default_factory=LaterNames)

    def defines(self, section: str, id_: str, use: Location) -> bool:
        """Whether the use's own pack, or one that was read before it, defines this id."""
        origin = self.origins.get((section, id_))
        return origin is not None and self.is_known_at(origin, use)

    def is_known_at(self, definition: Location, use: Location) -> bool:
        """Whether the definition is not from a pack that was read after the use's own."""
        return self._layer_of(definition) >= self._layer_of(use)

    def _layer_of(self, where: Location) -> int:
        holders = (folder for folder in where.path.parents if folder in self.folders)
        return next(map(self.folders.index, holders), 0)


@dataclass(slots=True)
class Scope:
    context: Context
    #: The definition that findings here are about.
    subject: str
    names: dict[str, Local]
    #: Things whose fields may be named bare, innermost last.
    implied: tuple[Local, ...] = ()
    #: A term's arguments that are worked out for a thing: the thing's type, and the result's.
    abouts: dict[str, tuple[Thing, Type]] = field(default_factory=dict)
    #: The journal section being read, if any.
    section: str | None = None
    #: The effect that is being read, if any.
    effect: Effect | None = None
    #: For hints: the field of a card that is being read, or `scenarios`.
    part: str = ""
    #: Gathers the targets of the step being read. None where no choice can be made.
    picks: list[Picked] | None = None
    #: Numbers the names made up for one definition, which no author can write.
    counter: Iterator[int] = field(default_factory=count)
    outer: "Scope | None" = None

    @classmethod
    def of(cls, context: Context, subject: str, this: Type = ANYTHING) -> Self:
        return cls(context, subject, {"you": Local(PLAYER, "you"), "this": Local(this, "this")})

    @property
    def rules(self) -> Rules:
        return self.context.rules

    def inner(self, **names: Type) -> Self:
        """A scope for a block, whose new names go when it ends."""
        added = {name: Local(type_, name) for name, type_ in names.items()}
        return replace(self, names=self.names | added, outer=self)

    def retype(self, name: str, type_: Type) -> None:
        if name in self.names:
            self.names[name] = Local(type_, name)
            if self.outer:
                self.outer.retype(name, type_)

    def about(self, name: str, type_: Type) -> tuple[Self, Local]:
        """A scope in which `name` is each thing in turn, and its fields may be named bare."""
        each = Local(type_, self.made_name())
        implied = (*self.implied, each) if name in ("it", "this") else self.implied
        return replace(self, names=self.names | {name: each}, implied=implied, picks=None), each

    def bind(self, name: str, type_: Type, where: Location) -> None:
        """Give a new name, for the rest of this block."""
        if not is_name(name):
            self.error("schema", f"'{name}' cannot be a name.", where, NAME_HINT)
        elif name in self.names:
            hint = "Pick another name, or change that one with `set`."
            self.error("duplicate-id", f"'{name}' already names something here.", where, hint)
        self.names[name] = Local(type_, name)

    def shown_names(self) -> list[str]:
        """The names that a question, a label or a log line may show."""
        terms = (term.id for term in self.rules.terms.values() if not (term.takes or term.picks))
        return [*self.names, *self.rules.state, *terms]

    def about_this(self) -> Self:
        return replace(self, implied=(*self.implied, self.names["this"]))

    def made_name(self) -> str:
        return f"#{next(self.counter)}"

    def error(self, code: str, message: str, where: Location, hint: str | None) -> None:
        self.context.report.error(code, message, where, self.subject, hint=hint)
