"""A square or hex map, with what stands on it and the spaces that can be chosen."""

from collections.abc import Iterator, Mapping

from rich.console import RenderableType
from rich.text import Text

from tablewright.cli.play.styled_text import OFFER_STYLE, piece_style, plain
from tablewright.table.views import GridView, SpaceView, ink_on

# A cell is its terrain, its height, three columns for a mark, and one for a wall.
_CELL = 6
_MOST_ROWS = 30
_PORTAL = "()"


def draw_grid(grid: GridView, offered: Mapping[str, int], width: int) -> Iterator[RenderableType]:
    """`offered` has an option's number for each space, as `map.B3`, that can be chosen."""
    if not grid["spaces"]:
        return
    board = _Board(grid, offered)
    margin = len(str(max(row for _, row in board.spaces))) + 1
    is_pointy = grid["shape"] == "hex" and not grid["flat_topped"]
    columns = board.window(0, max((width - margin - is_pointy * _CELL // 2) // _CELL, 1))
    rows = board.window(1, _MOST_ROWS)
    letters = {column: s["name"].rstrip("0123456789") for (column, _), s in board.spaces.items()}
    yield Text(" " * margin + "".join(f"{letters.get(c, ''):^{_CELL}}" for c in columns), "dim")
    lines = board.flat_lines if grid["shape"] == "hex" and not is_pointy else board.lines
    for label, line in lines(columns, rows):
        yield Text.assemble((f"{label:>{margin - 1}} ", "dim"), line, no_wrap=True)
    if any(column not in columns or row not in rows for column, row in board.spaces):
        yield Text("Only part of the map fits here.", "dim")
    yield from _key(grid)


class _Board:
    def __init__(self, grid: GridView, offered: Mapping[str, int]) -> None:
        self.grid = grid
        self.spaces = {(space["column"], space["row"]): space for space in grid["spaces"]}
        prefix = f"{grid['id']}."
        self._offered = {name.removeprefix(prefix): number for name, number in offered.items()}
        self._walls = {frozenset(wall) for wall in grid["walls"]}
        self._portals = {end for p in grid["portals"] for end in (*p["entrances"], *p["exits"])}

    def window(self, axis: int, most: int) -> range:
        """As many columns or rows as fit, around the choice or else around what is on the map."""
        last = max(at[axis] for at in self.spaces)
        chosen = [at[axis] for at, space in self.spaces.items() if space["name"] in self._offered]
        focus = sorted(chosen or [at[axis] for at, s in self.spaces.items() if s["things"]] or [1])
        first = max(min(focus[len(focus) // 2] - most // 2, last - most + 1), 1)
        return range(first, min(first + most, last + 1))

    def lines(self, columns: range, rows: range) -> Iterator[tuple[str, Text]]:
        shifted = {row for (_, row), space in self.spaces.items() if space["shifted"]}
        for row in rows:
            indent = " " * (_CELL // 2) if row in shifted else ""
            yield str(row), Text.assemble(indent, *(self._cell(c, row) for c in columns))

    def flat_lines(self, columns: range, rows: range) -> Iterator[tuple[str, Text]]:
        """Two lines a row, so that a shifted column can lie half a row down."""
        shifted = {column for (column, _), space in self.spaces.items() if space["shifted"]}
        for row in rows:
            for is_low in (False, True):
                cells = (self._cell(c, row if (c in shifted) == is_low else 0) for c in columns)
                yield "" if is_low else str(row), Text.assemble(*cells)

    def _cell(self, column: int, row: int) -> Text:
        space = self.spaces.get((column, row))
        if space is None:
            return Text(" " * _CELL)
        terrain = self.grid["terrain"][space["terrain"]]
        style = f"{ink_on(terrain['color'])} on {terrain['color']}"
        height = space["height"]
        ground = terrain["symbol"][:1] + (str(height) if 0 < height < 10 else "*" if height else "")
        cell = Text.assemble(_fitted(plain(ground), 2), _fitted(self._content(space), 3))
        cell.style = f"{style} underline" if self._is_walled(space, column, row + 1) else style
        return cell + Text("|" if self._is_walled(space, column + 1, row) else " ")

    def _content(self, space: SpaceView) -> Text:
        if space["things"]:
            # Of several, the latest to arrive among those that belong to someone.
            thing = max(reversed(space["things"]), key=lambda thing: thing["seat"] > 0)
            is_crowded = len(space["things"]) + space["hidden"] > 1
            mark = f"{thing['mark'][:2]}+" if is_crowded else thing["mark"]
            return plain(mark, piece_style(thing["seat"]))
        if 0 < (number := self._offered.get(space["name"], 0)) < 100:
            return plain(f"#{number}", OFFER_STYLE)
        return plain("?" if space["hidden"] else _PORTAL if space["name"] in self._portals else "")

    def _is_walled(self, space: SpaceView, column: int, row: int) -> bool:
        other = self.spaces.get((column, row))
        is_upright = row == space["row"] and not self.grid["flat_topped"]
        is_drawn = self.grid["shape"] == "square" or is_upright
        return bool(other and is_drawn and {space["name"], other["name"]} in self._walls)


def _fitted(text: Text, width: int) -> Text:
    text.truncate(width, overflow="crop", pad=True)
    return text


def _key(grid: GridView) -> Iterator[Text]:
    parts = [f"{terrain['symbol'][:1]} {terrain['name']}" for terrain in grid["terrain"].values()]
    if any(space["height"] for space in grid["spaces"]):
        parts.append("(a digit is height)")
    yield plain("  ".join(parts), "dim")
    for portal in grid["portals"]:
        ends, exits = ", ".join(portal["entrances"]), ", ".join(portal["exits"])
        yield plain(f"{_PORTAL} {portal['name']}: {ends}{f' to {exits}' * (exits != ends)}", "dim")
    if grid["walls"]:
        yield plain(f"Walls: {', '.join(map('|'.join, grid['walls']))}", "dim")
    if grid["areas"]:
        areas = (f"{id_.replace('_', ' ')} {' '.join(at)}" for id_, at in grid["areas"].items())
        yield plain(f"Areas: {', '.join(areas)}", "dim")
    for space in grid["spaces"]:
        if len(space["things"]) > 1:
            names = ", ".join(thing["name"] for thing in space["things"])
            yield plain(f"{space['name']}: {names}", "dim")
