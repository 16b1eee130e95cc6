"""Square and hex maps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tablewright.pack.maps.ends import extent_hint
from tablewright.pack.maps.entries import allowances, listed_at, mapping_at, name_of
from tablewright.pack.maps.rows import GAPS, WrittenRows, as_seen
from tablewright.program.coordinates import Block, Space, Tiling, parse_block
from tablewright.program.maps import Grid, Terrain
from tablewright.source import limits
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap

_NO_SPACE = frozenset([*GAPS, "", None])
_HEIGHT_OF = {str(digit): digit for digit in range(10)} | dict.fromkeys(GAPS + ".", 0)


def build_grid(id_: str, node: YamlMap, terrain: Mapping[str, Terrain], report: Report) -> Grid:
    written = WrittenRows(node, "rows")
    _refuse_too_many_spaces(id_, node, written)
    palette = _Palette(id_, mapping_at(node, "legend"), terrain, written, report)
    readable = _has_kept_its_lines(id_, node, "rows", report)
    rows = tuple(palette.encode(row, number) for number, row in enumerate(written) if readable)
    if node["shape"] == "hex":
        tiling = Tiling(stagger=node.get("stagger", "even-rows"))
    else:
        tiling = Tiling(diagonal=node.get("diagonal", False))
    grid = Grid(
        id=id_,
        name=name_of(id_, node),
        starts={},
        portals={},
        allow=allowances(node),
        where=node.where,
        tiling=tiling,
        width=max(map(len, rows), default=0),
        rows=rows,
        palette=tuple(palette.terrain),
        heights=(),
        walls=frozenset(),
        areas={},
        locate=written.locate,
    )
    if not grid.width:
        if readable:
            hint = "Write `rows: |`, then a line for each row with a character for each space."
            report.error("schema", "This map has no spaces.", node.key_at("rows"), id_, hint=hint)
        return grid
    return replace(
        grid,
        heights=_heights(grid, node, report),
        walls=frozenset(_walls(grid, node, report)),
        areas=_areas(grid, mapping_at(node, "areas"), report),
    )


def _has_kept_its_lines(id_: str, node: YamlMap, key: str, report: Report) -> bool:
    if WrittenRows(node, key).has_run_together:
        message = f"YAML joins these lines into one row, because '{key}:' has no | after it."
        hint = f"Write `{key}: |`, with the rows on the lines below."
        report.error("schema", message, node.key_at(key), id_, hint=hint)
        return False
    return True


def _refuse_too_many_spaces(id_: str, node: YamlMap, written: WrittenRows) -> None:
    spaces = 0
    for row in written:
        gaps = map(row.count, GAPS) if isinstance(row, str) else map(row.count, _NO_SPACE)
        spaces += len(row) - sum(gaps)
        if spaces > limits.SPACES:
            raise limits.LimitError(
                f"The map '{id_}' is past the limit of {limits.SPACES:,} spaces in a map.",
                node.key_at("rows"),
                "Split it into several maps, joined by portals.",
            )


class _Palette:
    """Numbers the terrain that a map uses, and writes its rows in those numbers."""

    def __init__(
        self,
        map_id: str,
        legend: YamlMap,
        defined: Mapping[str, Terrain],
        written: WrittenRows,
        report: Report,
    ) -> None:
        self.terrain: list[Terrain | None] = [None]
        self._map_id = map_id
        self._defined = defined
        self._written = written
        self._report = report
        self._by_name: dict[str | None, str] = dict.fromkeys(_NO_SPACE, "\0")
        self._by_symbol = {ord(gap): "\0" for gap in GAPS}
        for key in legend:
            self._read_legend_entry(legend, key)

    def encode(self, row: str | Sequence[str | None], number: int) -> str:
        if isinstance(row, str):
            for symbol in dict.fromkeys(row):
                if ord(symbol) not in self._by_symbol:
                    self._add_stray(symbol, Space(row.index(symbol), number))
            return row.translate(self._by_symbol).rstrip("\0")
        for column, name in enumerate(row):
            if name and name not in self._by_name:
                self._add(name, self._written.locate(Space(column, number)))
        return "".join(map(self._by_name.__getitem__, row)).rstrip("\0")

    def _read_legend_entry(self, legend: YamlMap, key: str) -> None:
        symbol, name = as_seen(key), legend[key]
        if symbol in _NO_SPACE:
            message = f"'{key}' means no space, so it cannot stand for a terrain."
            self._error(message, legend.key_at(key), "Choose another character, such as a dot.")
        elif len(symbol) > 1:
            hint = "Choose one character, or write each row as a list of terrain names."
            self._error(f"'{key}' is more than one character.", legend.key_at(key), hint)
        elif name is None:
            hint = f'Name one, as in "{key}": grass.'
            self._error(f"'{key}' stands for no terrain.", legend.key_at(key), hint)
        else:
            code = self._by_name.get(name) or self._add(name, legend.value_at(key))
            self._by_symbol[ord(symbol)] = code

    def _add(self, name: str, where: Location) -> str:
        if name not in self._defined:
            self._report.unknown("terrain", name, self._defined, where, self._map_id)
        self._by_name[name] = self._number(self._defined.get(name) or _stand_in(name, where))
        return self._by_name[name]

    def _add_stray(self, symbol: str, space: Space) -> None:
        where = self._written.locate(space)
        if symbol == "\t":
            message = "There is a tab in the rows."
            hint = "Write one character for each space, with nothing between them."
        else:
            shown = f"'{symbol}'" if symbol.isprintable() else f"U+{ord(symbol):04X}"
            message = f"The legend does not say what {shown}, first used at {space.name}, means."
            hint = "Add it to this map's `legend`, or write _ where there is no space."
        self._report.error("unknown-reference", message, where, self._map_id, hint=hint)
        self._by_symbol[ord(symbol)] = self._number(_stand_in(symbol, where))

    def _number(self, terrain: Terrain) -> str:
        self.terrain.append(terrain)
        return chr(len(self.terrain) - 1)

    def _error(self, message: str, where: Location, hint: str) -> None:
        self._report.error("schema", message, where, self._map_id, hint=hint)


def _stand_in(name: str, where: Location) -> Terrain:
    """Open ground in place of unknown terrain, so that one slip does not also cut the map up."""
    return Terrain(name, name, where, cost=1, blocks=False, color=None, tags=(), allow={})


def _heights(grid: Grid, node: YamlMap, report: Report) -> tuple[Sequence[int], ...]:
    if not _has_kept_its_lines(grid.id, node, "heights", report):
        return ()
    written = WrittenRows(node, "heights")
    heights: list[Sequence[int]] = []
    for number, row in enumerate(written):
        if not isinstance(row, str):
            heights.append(tuple(height or 0 for height in row))
        elif strays := set(row) - _HEIGHT_OF.keys():
            column = min(map(row.index, strays))
            hint = "Write a digit for each space or, for other heights, each row as a list."
            where = written.locate(Space(column, number))
            report.error("schema", f"'{row[column]}' is no height.", where, grid.id, hint=hint)
            return ()
        else:
            heights.append(bytes(map(_HEIGHT_OF.__getitem__, row)))
    if not any(heights):
        return ()
    if misfit := _misfit(grid, heights):
        hint = "Give `heights` the same layout as `rows`, with 0 for ground level."
        report.error("schema", misfit, node.key_at("heights"), grid.id, hint=hint)
    return tuple(heights)


def _misfit(grid: Grid, heights: Sequence[Sequence[int]]) -> str | None:
    for number in range(max(len(grid.rows), len(heights))):
        spaces = len(grid.rows[number]) if number < len(grid.rows) else 0
        given = heights[number] if number < len(heights) else ()
        if len(given) < spaces:
            return f"The heights stop short: {Space(spaces - 1, number).name} has none."
        for column in range(spaces, len(given)):
            if given[column]:
                return f"There is a height for {Space(column, number).name}, which is off the map."
    return None


def _walls(grid: Grid, node: YamlMap, report: Report) -> Iterator[tuple[Space, Space]]:
    for wall, _ in listed_at(node, "walls"):
        written = listed_at(wall, "between")
        sides = [_block(grid, text, where, report) for text, where in written]
        if len(sides) != 2 or not sides[0] or not sides[1]:
            continue
        pairs = list(_facing(grid, sides[0], sides[1]))
        if not pairs:
            message = f"{written[0][0]} and {written[1][0]} are not side by side."
            hint = "Name the spaces on each side of the wall, as in [B1, C1] or [B1:B4, C1:C4]."
            report.error("schema", message, wall.key_at("between"), grid.id, hint=hint)
        for one, other in pairs:
            yield one, other
            yield other, one


def _facing(grid: Grid, one: Block, other: Block) -> Iterator[tuple[Space, Space]]:
    """The pairs of spaces, one from each block, that share an edge."""
    shared_corner = Space(*map(max, one.first, other.first))
    if one.holds(shared_corner) and other.holds(shared_corner):
        return
    border = Block(
        Space(*(max(own, theirs - 1) for own, theirs in zip(one.first, other.first, strict=True))),
        Space(*(min(own, theirs + 1) for own, theirs in zip(one.last, other.last, strict=True))),
    )
    by_edges = Tiling(stagger=grid.tiling.stagger)
    for space in grid.spaces(border):
        yield from ((space, near) for near in by_edges.around(space) if other.holds(near))


def _areas(grid: Grid, areas: YamlMap, report: Report) -> dict[str, tuple[Block, ...]]:
    return {
        name: tuple(
            block
            for text, where in listed_at(areas, name)
            if (block := _block(grid, text, where, report))
        )
        for name in areas
    }


def _block(grid: Grid, text: str, where: Location, report: Report) -> Block | None:
    block = parse_block(text)
    if not block:
        message = f"'{text}' names neither a space nor a range."
        hint = "Write a space such as B3, or two opposite corners such as A1:C2."
    elif (
        block.first.row < 0
        or block.last.row >= len(grid.rows)
        or block.last.column >= grid.width
        or not next(grid.spaces(block), None)
    ):
        message = f"{text} {'is' if block.first == block.last else 'runs'} off the map."
        hint = extent_hint(grid, block.last)
    else:
        return block
    report.error("unknown-reference", message, where, grid.id, hint=hint)
    return None
