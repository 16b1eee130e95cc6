"""Starts, areas, portals, walls and heights, from a map's objects."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from tablewright.exchange.tiled.geometry import Lattice
from tablewright.exchange.tiled.objects import MapObject
from tablewright.exchange.tiled.terrain import TiledGround
from tablewright.exchange.yaml_writing import Value
from tablewright.pack.sheets.names import slug
from tablewright.program.coordinates import Block, Space
from tablewright.source.findings import Report
from tablewright.source.spelling import counted

_ROLES = {
    **dict.fromkeys(("start", "starts", "player_start", "player_spawn"), "start"),
    **dict.fromkeys(("portal", "portals"), "portal"),
    **dict.fromkeys(("wall", "walls"), "wall"),
}


class Features:
    """Objects with a `height` change the ground that they cover."""

    def __init__(self, lattice: Lattice, ground: TiledGround, report: Report) -> None:
        self._lattice = lattice
        self._ground = ground
        self._report = report

    def read(self, objects: list[MapObject]) -> dict[str, Value]:
        """The map's keys that its objects give."""
        by_role: dict[str, list[MapObject]] = defaultdict(list)
        for one in objects:
            by_role[_role(one)].append(one)
            if "height" in one.properties:
                height = one.properties.whole("height")
                for space in self._covered(one):
                    self._ground.heights[self._index(space)] = height
        if idle := [one for one in by_role[""] if "height" not in one.properties]:
            self._report.note(
                "tiled",
                f"{counted(len(idle), 'object')} with neither a name nor a class "
                f"{'was' if len(idle) == 1 else 'were'} left out.",
                idle[0].where,
                hint="In Tiled, name one to make it an area, or set its class to start or portal.",
            )
        keys: dict[str, Value] = {
            "walls": self._walls(by_role["wall"]),
            "areas": self._areas(by_role["area"]),
            "starts": self._starts(by_role["start"]),
            "portals": self._portals(by_role["portal"], objects),
        }
        return {key: value for key, value in keys.items() if value}

    def _index(self, space: Space) -> int:
        return space.row * self._lattice.columns + space.column

    def _exists(self, space: Space) -> bool:
        on_map = 0 <= space.column < self._lattice.columns and 0 <= space.row < self._lattice.rows
        return on_map and self._ground.terrain[self._index(space)] is not None

    def _is_open(self, space: Space) -> bool:
        terrain = self._ground.terrain[self._index(space)]
        return terrain is not None and terrain.facts.get("blocks") != "true"

    def _covered(self, one: MapObject) -> list[Space]:
        """A shape too small to hold any space's centre covers the space that it is on."""
        cover = self._lattice.inside if one.is_outline else self._lattice.along
        near = dict.fromkeys(cover(one.points, one.where)) or [self._lattice.space_at(one.middle)]
        spaces = list(filter(self._exists, near))
        if not spaces:
            self._report_astray(one)
        return spaces

    def _report_astray(self, one: MapObject) -> None:
        self._report.warning(
            "tiled",
            f"The object '{one.name or one.class_name or one.id}' is on no tile, and was left out.",
            one.where,
            hint="Move it onto the map in Tiled.",
        )

    def _starts(self, objects: list[MapObject]) -> list[Value]:
        spaces: list[Space] = []
        for one in objects:
            covered = self._covered(one)
            # If all are blocked, one is kept for `check` to complain of.
            spaces += list(filter(self._is_open, covered)) or covered[:1]
        return [space.name for space in dict.fromkeys(spaces)]

    def _areas(self, objects: list[MapObject]) -> dict[str, Value]:
        areas: dict[str, set[Space]] = defaultdict(set)
        for one in objects:
            areas[slug(one.name) or slug(one.class_name)].update(self._covered(one))
        ranges = {name: [*map(_written, _blocks(spaces))] for name, spaces in areas.items()}
        return {
            name: blocks[0] if len(blocks) == 1 else list(blocks)
            for name, blocks in ranges.items()
            if blocks
        }

    def _walls(self, objects: list[MapObject]) -> list[Value]:
        sides: dict[tuple[int, int], set[Space]] = defaultdict(set)
        for one in objects:
            for first, second in self._lattice.parted_by(one.points, one.where):
                if self._exists(first) and self._exists(second):
                    sides[second.column - first.column, second.row - first.row].add(first)
        walls: list[Value] = []
        for (across, down), spaces in sorted(sides.items()):
            # Ranges of hexes share more edges than the ones that are meant.
            if self._lattice.tiling.stagger:
                blocks = [Block(space, space) for space in sorted(spaces)]
            else:
                blocks = _runs(spaces, upright=bool(across))
            for block in blocks:
                other = Block(*(Space(column + across, row + down) for column, row in block))
                walls.append({"between": [_written(block), _written(other)]})
        return walls

    def _end(self, one: MapObject) -> str | None:
        space = self._lattice.space_at(one.middle)
        if self._exists(space):
            return space.name
        return next((space.name for space in self._covered(one)), None)

    def _portals(self, portals: list[MapObject], objects: list[MapObject]) -> dict[str, Value]:
        targets = {one.name: one for one in reversed(objects)} | {one.id: one for one in objects}
        targets.pop("", None)
        leads = {one: targets.get(_target(one)) for one in portals if _target(one)}
        reached = set(leads.values())
        written: dict[str, Value] = {}
        namesakes: dict[str, list[MapObject]] = defaultdict(list)
        for one in portals:
            if one not in leads and one not in reached:
                namesakes[slug(one.name) or "portal"].append(one)
        for name, group in namesakes.items():
            ends = dict.fromkeys(filter(None, map(self._end, group)))
            written[name] = {"between": list(ends), **_condition(group)}
        answered: set[MapObject] = set()
        for one, other in leads.items():
            start, end = self._end(one), self._end(other) if other else _target(one)
            if one in answered or not start or not end:
                continue
            way: dict[str, Value] = {"from": start, "to": end}
            if other and leads.get(other) is one and _condition([one]) == _condition([other]):
                answered.add(other)
                way = {"between": [start, end]}
            name = slug(one.name) or "portal"
            while name in written:
                name = f"{name}_{slug(one.id) or len(written)}"
            written[name] = way | _condition([one])
        return written


def _role(one: MapObject) -> str:
    if _target(one):
        return "portal"
    words = [one.class_name] if one.class_name else [one.name, one.layer_name]
    role = next((_ROLES[word] for word in map(slug, words) if word in _ROLES), None)
    return role or ("area" if slug(one.name) or slug(one.class_name) else "")


def _target(one: MapObject) -> str:
    """An object property that refers to nothing is 0."""
    return "" if one.properties.text("to") == "0" else one.properties.text("to")


def _condition(group: Iterable[MapObject]) -> dict[str, Value]:
    return next(({"if": one.properties.text("if")} for one in group if "if" in one.properties), {})


def _runs(spaces: Iterable[Space], upright: bool = False) -> list[Block]:
    """Unbroken lines of spaces, along rows or else down columns."""
    ordered = sorted(spaces, key=lambda space: space if upright else space[::-1])
    along = int(upright)
    runs = groupby(enumerate(ordered), lambda at: (at[1][1 - along], at[1][along] - at[0]))
    lines = ([space for _, space in run] for _, run in runs)
    return [Block(line[0], line[-1]) for line in lines]


def _blocks(spaces: Iterable[Space]) -> list[Block]:
    """Rectangles that cover just these spaces."""
    # The top left corner of each rectangle, by its bottom row as far as it has grown.
    growing: dict[Block, Space] = {}
    for first, last in _runs(spaces):
        above = Block(Space(first.column, first.row - 1), Space(last.column, last.row - 1))
        growing[Block(first, last)] = growing.pop(above, first)
    blocks = [Block(corner, bottom.last) for bottom, corner in growing.items()]
    return sorted(blocks, key=lambda block: block.first[::-1])


def _written(block: Block) -> str:
    first, last = block
    return first.name if first == last else f"{first.name}:{last.name}"
