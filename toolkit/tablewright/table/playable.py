"""All that play needs of a pack."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from tablewright.drawing.maps.scene import Box, MapScene
from tablewright.program.deferred import Deferred
from tablewright.program.model import Program
from tablewright.text.markup import numbered


@dataclass(frozen=True, slots=True, eq=False)
class Playable:
    program: Program
    language: str
    section_titles: Mapping[str, str]
    #: The printed numbers of what can be cited: paragraphs, and sections.
    numbers: Deferred[Mapping[str, int]]
    #: The maps that are tables, ready drawn, since placing their names takes a native library.
    tables: Deferred[Mapping[str, MapScene]]
    #: A digest of the rules, by which a record of play names them.
    rules: Deferred[str]

    def with_numbers(self, text: str, paragraph: str) -> str:
        """The text with each citation as its number. `paragraph` is where it stands, if in any."""
        if "[](" not in text:
            return text
        return numbered(text, self.numbers(), paragraph.partition(".")[0])


class Icon(NamedTuple):
    address: str
    #: Whether it is only a shape, to be filled with `color` or else that of the text around it.
    is_stencil: bool
    color: str | None


class Ground(NamedTuple):
    """A grid's art."""

    address: str
    #: What it is stretched over, where neighbours' middles are 1 apart.
    frame: Box


class Pictures(Protocol):
    """Where a page finds its pictures, by addresses that are relative to it."""

    @property
    def icons(self) -> Collection[str]: ...

    def icon(self, name: str) -> Icon | None: ...

    def portrait(self, card_id: str) -> str | None: ...

    def figure(self, file: str) -> str | None:
        """A picture in the journal, by the name that is written there."""

    def has_face(self, card_id: str) -> bool: ...

    def ground(self, map_id: str) -> Ground | None: ...


@dataclass(frozen=True, slots=True)
class StoredPictures:
    """Those of a web build, which are all made beforehand."""

    icons: Mapping[str, Icon | None]
    portraits: Mapping[str, str]
    faces: Collection[str]
    figures: Mapping[str, str] = field(default_factory=dict)
    grounds: Mapping[str, Ground] = field(default_factory=dict)

    def icon(self, name: str) -> Icon | None:
        return self.icons.get(name)

    def portrait(self, card_id: str) -> str | None:
        return self.portraits.get(card_id)

    def figure(self, file: str) -> str | None:
        return self.figures.get(file)

    def has_face(self, card_id: str) -> bool:
        return card_id in self.faces

    def ground(self, map_id: str) -> Ground | None:
        return self.grounds.get(map_id)
