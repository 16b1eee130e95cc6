"""Painting a grid of squares or hexes, planned as edits."""

import string
from collections.abc import Iterable, Iterator
from itertools import chain, product

from tablewright.api.editing import Edit
from tablewright.api.plans import Answers, Plan, id_for, put, whole_number, written_at
from tablewright.pack.maps.entries import listed_at, mapping_at
from tablewright.pack.maps.rows import GAPS, WrittenRows, as_seen
from tablewright.pack.model import Pack
from tablewright.program.coordinates import Block, Space, parse_block
from tablewright.program.maps import Grid
from tablewright.source.findings import UsageError
from tablewright.source.nodes import YamlMap

#: Of a map's keys.
KEY_ORDER = (
    *("name", "shape", "size", "legend", "rows", "heights", "walls", "obstacles"),
    *("starts", "areas", "places", "portals"),
)
LONGEST_SIDE = 1000
_GAP = "_"


class _Rows:
    """`rows` or `heights`, to be changed a space at a time and written in the form that it had."""

    def __init__(self, pack: Pack, grid: Grid, key: str) -> None:
        self._pack, self._path, node = pack, ("maps", grid.id, key), _node(pack, grid)
        self._is_text = not isinstance(node.get(key), list)
        rows = [*WrittenRows(node, key)] if node.get(key) else []
        self._are_lists = [not isinstance(row, str) for row in rows]
        self.rows = [[_GAP if one is None else str(one) for one in row] for row in rows]

    def is_list(self, row: int) -> bool:
        return bool(self._are_lists) and self._are_lists[min(row, len(self._are_lists) - 1)]

    def at(self, space: Space) -> str:
        row = self.rows[space.row] if space.row < len(self.rows) else []
        return row[space.column] if space.column < len(row) else _GAP

    def put(self, space: Space, entry: str) -> None:
        self.rows += [[] for _ in range(len(self.rows), space.row + 1)]
        row = self.rows[space.row]
        row += [self._blank(space.row)] * (space.column + 1 - len(row))
        row[space.column] = self._blank(space.row) if entry == _GAP else entry

    def crop(self, width: int, height: int) -> None:
        self.rows = [row[:width] for row in self.rows[:height]]

    def edits(self) -> list[Edit]:
        rows = [row if self.is_list(n) else "".join(row) or _GAP for n, row in enumerate(self.rows)]
        value = "".join(f"{row}\n" for row in rows) if self._is_text else rows
        return put(self._pack, self._path, value, KEY_ORDER)

    def _blank(self, row: int) -> str:
        return "0" if self._path[-1] == "heights" and self.is_list(row) else _GAP


def _node(pack: Pack, grid: Grid) -> YamlMap:
    node: YamlMap = written_at(pack, ("maps", grid.id))
    return node


class Painter:
    def __init__(self, pack: Pack, grid: Grid, answers: Answers) -> None:
        self._pack, self._grid, self._answers = pack, grid, answers
        self._path, self._node = ("maps", grid.id), _node(pack, grid)
        self._rows, self._heights = _Rows(pack, grid, "rows"), _Rows(pack, grid, "heights")
        self._legend = {as_seen(k): v for k, v in mapping_at(self._node, "legend").items()}
        self._edits: list[Edit] = []

    def paint(self, terrain: str | None) -> Plan:
        if terrain is not None and terrain not in self._pack.terrain:
            raise UsageError(f"There is no terrain called '{terrain}'.", "Reload the page.")
        self._lay(self._spaces(), terrain)
        return self._ground("Paint the map")

    def resize(self) -> Plan:
        grid = self._grid
        width, height = (
            whole_number(self._answers, n, 1, LONGEST_SIDE) for n in ("width", "height")
        )
        every = (Space(column, row) for row, column in product(range(height), range(width)))
        new = [s for s in every if s.column >= grid.width or s.row >= len(grid.rows)]
        self._rows.crop(width, height)
        self._heights.crop(width, height)
        self._lay(new, next((terrain.id for terrain in grid.palette if terrain), None))
        return self._ground("Resize the map")

    def raise_ground(self) -> Plan:
        level, heights = whole_number(self._answers, "level", 0, 9), self._heights
        for space in () if heights.rows else self._grid.spaces():
            heights.put(space, "0")
        for space in filter(self._grid.terrain_at, self._spaces()):
            heights.put(space, str(level))
        return Plan("Set heights", heights.edits())

    def mark_starts(self) -> Plan:
        starts = [str(name) for name, _ in listed_at(self._node, "starts")]
        names = [space.name for space in self._spaces() if self._grid.terrain_at(space)]
        return toggled_starts(self._pack, self._grid.id, starts, names)

    def mark_area(self) -> Plan:
        grid, name = self._grid, self._answers.get("name", "").strip()
        id_ = name if name in grid.areas else id_for(name)
        held = set(grid.area(id_) if id_ in grid.areas else ())
        spaces = [space for space in self._spaces() if grid.terrain_at(space)]
        held = held - {*spaces} if spaces and spaces[0] in held else held | {*spaces}
        path, ranges = (*self._path, "areas"), [*_as_ranges(held)]
        if not ranges:
            return Plan("Remove the area", [Edit("remove", (*path, id_))] if spaces else [])
        value = ranges if ranges[1:] else ranges[0]
        if "areas" in self._node:
            return Plan("Mark the area", [Edit("set", (*path, id_), value)])
        return Plan("Mark the area", put(self._pack, path, {id_: value}, KEY_ORDER))

    def _spaces(self) -> list[Space]:
        grid, spaces = self._grid, list[Space]()
        whole = Block(Space(0, 0), Space(grid.width - 1, len(grid.rows) - 1))
        for text in self._answers.get("spaces", "").replace(",", " ").split() or [""]:
            if not (block := parse_block(text)) or not all(map(whole.holds, block)):
                hint = f"Name spaces from A1 to {whole.last.name}, as in A1 or A1:B2."
                raise UsageError(f"'{text}' is not on this map.", hint)
            spaces += _within(block)
        return spaces

    def _lay(self, spaces: Iterable[Space], terrain: str | None) -> None:
        rows, heights = self._rows, self._heights
        for space in spaces:
            if terrain is None:
                rows.put(space, _GAP)
            else:
                rows.put(space, terrain if rows.is_list(space.row) else self._symbol(terrain))
            if heights.rows and (terrain is None or heights.at(space) in GAPS):
                heights.put(space, "0" if terrain else _GAP)

    def _symbol(self, terrain: str) -> str:
        known = next((symbol for symbol, id_ in self._legend.items() if id_ == terrain), None)
        if known is None:
            symbols = chain(terrain[0], terrain[0].upper(), string.ascii_letters, string.digits)
            known = next((s for s in symbols if s not in self._legend and s not in GAPS), None)
            if known is None:
                raise UsageError("The legend has no character left for another terrain.")
            self._legend[known] = terrain
            self._edits.append(Edit("set", (*self._path, "legend", known), terrain))
        return known

    def _ground(self, label: str) -> Plan:
        if all(entry in GAPS for row in self._rows.rows for entry in row):
            raise UsageError("A map needs at least one space.")
        heights = self._heights.edits() if self._heights.rows else []
        return Plan(label, [*self._edits, *self._rows.edits(), *heights])


def toggled_starts(pack: Pack, map_id: str, starts: list[str], names: list[str]) -> Plan:
    """They are all taken away if the first is a start, and otherwise all added."""
    path = ("maps", map_id, "starts")
    if names and names[0] in starts:
        starts = [name for name in starts if name not in names]
    else:
        starts = [*dict.fromkeys(starts + names)]
    edits = put(pack, path, starts, KEY_ORDER) if starts else [Edit("remove", path)]
    return Plan("Set the starts", edits if names else [])


def _within(block: Block) -> list[Space]:
    (left, top), (right, bottom) = block
    return [Space(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def _as_ranges(spaces: set[Space]) -> Iterator[str]:
    """Rectangles that cover them, each as wide and then as deep as it can be."""
    left = set(spaces)
    for first in sorted(spaces, key=lambda space: space[::-1]):
        if first in left:
            column, row = first
            while Space(column + 1, row) in left:
                column += 1
            while all(Space(x, row + 1) in left for x in range(first.column, column + 1)):
                row += 1
            last = Space(column, row)
            left.difference_update(_within(Block(first, last)))
            yield first.name if first == last else f"{first.name}:{last.name}"
