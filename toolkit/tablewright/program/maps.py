"""Loaded terrain and maps."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from tablewright.program.coordinates import Block, Space, Tiling, parse_space
from tablewright.source.findings import Location

if TYPE_CHECKING:
    from tablewright.program.tree import Expression

#: The finding codes silenced on a definition, each with its reason.
Allowances = Mapping[str, str]


@dataclass(frozen=True, slots=True, eq=False)
class Terrain:
    id: str
    name: str
    where: Location
    #: The movement that it takes to enter.
    cost: int
    blocks: bool
    #: As `#rrggbb`.
    color: str | None
    tags: tuple[str, ...]
    allow: Allowances


class Address(NamedTuple):
    """A grid's space, a place or a table's area, by the name that findings give it."""

    map: str
    name: str

    def __str__(self) -> str:
        return f"{self.map}.{self.name}"


class Flaw(NamedTuple):
    """Why something that was named cannot be stood on, or why a portal is broken."""

    message: str
    hint: str
    where: Location


@dataclass(frozen=True, slots=True, eq=False)
class Portal:
    """Leads from each entrance to each exit. Faulty ends are left out, and told in `flaws`."""

    id: str
    name: str
    entrances: tuple[Address, ...]
    exits: tuple[Address, ...]
    condition: "Expression | None"
    flaws: tuple[Flaw, ...]
    #: The ends that are on a map, but blocked.
    blocked: tuple[Address, ...]
    allow: Allowances
    where: Location

    @property
    def ends(self) -> tuple[Address, ...]:
        return tuple(dict.fromkeys(self.entrances + self.exits))


@dataclass(frozen=True, slots=True, eq=False)
class _AnyMap:
    id: str
    name: str
    #: The names of the spaces, places or areas where play starts, and where each is written.
    starts: Mapping[str, Location]
    #: The portals written on this map. Another map's portals may have ends here too.
    portals: Mapping[str, Portal]
    allow: Allowances
    where: Location


@dataclass(frozen=True, slots=True, eq=False)
class Grid(_AnyMap):
    """Squares or hexes."""

    tiling: Tiling
    width: int
    #: A character a space, whose code point indexes `palette`. Rows may be short.
    rows: tuple[str, ...]
    #: Entry 0 is None, for no space.
    palette: tuple[Terrain | None, ...]
    heights: tuple[Sequence[int], ...]
    #: The pairs of spaces with a wall between them, each both ways round.
    walls: frozenset[tuple[Space, Space]]
    areas: Mapping[str, tuple[Block, ...]]
    #: Where a space is written.
    locate: Callable[[Space], Location]

    @property
    def shape(self) -> Literal["square", "hex"]:
        return "hex" if self.tiling.stagger else "square"

    def terrain_at(self, space: Space) -> Terrain | None:
        """None where there is no space."""
        column, row = space
        if 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row]):
            return self.palette[ord(self.rows[row][column])]
        return None

    def height_at(self, space: Space) -> int:
        column, row = space
        if 0 <= row < len(self.heights) and 0 <= column < len(self.heights[row]):
            return self.heights[row][column]
        return 0

    def is_open(self, space: Space) -> bool:
        terrain = self.terrain_at(space)
        return terrain is not None and not terrain.blocks

    def find(self, name: str) -> Space | None:
        """The space of this name, blocked or not."""
        space = parse_space(name)
        return space if space and self.terrain_at(space) else None

    def spaces(self, within: Block | None = None) -> Iterator[Space]:
        """Every space, blocked or not, in reading order."""
        first, last = within or (Space(0, 0), Space(self.width, len(self.rows)))
        for row in range(max(first.row, 0), min(last.row + 1, len(self.rows))):
            codes = self.rows[row]
            for column in range(max(first.column, 0), min(last.column + 1, len(codes))):
                if codes[column] != "\0":
                    yield Space(column, row)

    def area(self, name: str) -> list[Space]:
        return list(dict.fromkeys(s for block in self.areas[name] for s in self.spaces(block)))

    def neighbours(self, space: Space) -> list[Space]:
        """The unblocked spaces one step away with no wall between. Portals are not followed."""
        near = [other for other in self.tiling.around(space) if self.is_open(other)]
        return [other for other in near if not self.is_walled(space, other)] if self.walls else near

    def is_walled(self, start: Space, end: Space) -> bool:
        """Whether walls stop a step. A diagonal one needs a way round one of its two corners."""
        if (start, end) in self.walls:
            return True
        if self.tiling.stagger or start.row == end.row or start.column == end.column:
            return False
        corners = Space(start.column, end.row), Space(end.column, start.row)
        return all((start, c) in self.walls or (c, end) in self.walls for c in corners)

    def distance(self, start: Space, end: Space) -> int:
        """In steps, were nothing in the way."""
        return self.tiling.distance(start, end)


#: How far each direction leads, in columns and rows.
DIRECTIONS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}


class Key(NamedTuple):
    """A direction key: `origin` says that `target` lies in this direction."""

    origin: str
    direction: str
    target: str
    #: Whether any state of the target has a key back to any state of the origin.
    answered: bool
    where: Location


@dataclass(frozen=True, slots=True, eq=False)
class Place:
    """Where a place lies. Its card is the pack's `cards["map.place"]`."""

    id: str
    name: str
    keys: tuple[Key, ...]
    replaces: str | None
    #: The first state of its spot: itself, unless it replaces another.
    spot: str
    #: Where the keys put it. Groups of places that no key joins are laid well apart.
    position: Space
    allow: Allowances
    where: Location


@dataclass(frozen=True, slots=True, eq=False)
class Places(_AnyMap):
    places: Mapping[str, Place]

    @property
    def shape(self) -> Literal["places"]:
        return "places"


#: The field of a card that gives the width of its round base, in millimetres.
BASE_SIZE = "base_size"


class Point(NamedTuple):
    """Centimetres right of, and down from, a table's top left corner."""

    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Circle:
    centre: Point
    radius: float


@dataclass(frozen=True, slots=True)
class Polygon:
    corners: tuple[Point, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Patch:
    """An obstacle or an area on a table."""

    id: str
    name: str
    outline: Circle | Polygon
    where: Location


@dataclass(frozen=True, slots=True, eq=False)
class Table(_AnyMap):
    """A surface with no grid, measured in centimetres."""

    width: float
    height: float
    obstacles: Mapping[str, Patch]
    #: Start areas and the other named areas alike.
    areas: Mapping[str, Patch]
    #: The width of the widest thing that must get about. A gap no wider than this is no way.
    clearance: float
    #: Obstacles may cut a table into pieces. For each area with any open ground, this numbers
    #: the piece that holds most of it.
    pieces: Mapping[str, int]

    @property
    def shape(self) -> Literal["table"]:
        return "table"


Map = Grid | Places | Table
