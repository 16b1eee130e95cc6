"""How a system arranges its table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypedDict

from tablewright.program.tree import Term
from tablewright.program.types import Field, ZoneRule
from tablewright.source.findings import Finding
from tablewright.text.templates import Template

#: What `hides_while` calls the maps.
MAPS = "maps"

Shown = Field | Term | ZoneRule


@dataclass(frozen=True, slots=True)
class Display:
    shows: tuple[Shown, ...]
    #: By zone: count, names, lines, text or spread.
    styles: Mapping[str, str]
    #: Those of `line`, `face`, `more`, `mark`, `sideways`, `badge` and `spot` that are written.
    templates: Mapping[str, Template]
    #: The state and terms that a template may name besides the thing's fields.
    known: Mapping[str, Field | Term]
    #: Each condition of `hides_while`, with the names that it puts away.
    hidden: tuple[tuple[Field | Term, tuple[str, ...]], ...]
    has_picture: bool


@dataclass(frozen=True, slots=True)
class Displays:
    table: Display
    kinds: Mapping[str, Display]
    #: The areas to name under a map, or None for all.
    areas: tuple[str, ...] | None
    findings: tuple[Finding, ...]


class TerrainLook(TypedDict):
    name: str
    symbol: str
    color: str
