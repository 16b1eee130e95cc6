"""A map of places: their cards as they lie, with the roads between them."""

from collections.abc import Iterator
from itertools import pairwise

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from tablewright.cli.play.cards import face_lines
from tablewright.cli.play.styled_text import plain
from tablewright.table.views import PlacesView, PlaceView

_NARROWEST, _WIDEST = 14, 26
_FRAME = 4


def draw_places(map_: PlacesView, width: int) -> Iterator[RenderableType]:
    """A map too wide for the terminal is drawn in strips, from west to east."""
    laid = {(place["column"], place["row"]): place for place in map_["places"]}
    columns, rows = (sorted({at[axis] for at in laid}) for axis in (0, 1))
    across = min(max((width - 1) // (_NARROWEST + 1), 1), len(columns))
    size = max(min((width - 1) // across - 1, _WIDEST), _FRAME + 1)
    for start in range(0, len(columns), across):
        if start:
            yield Text("Further east:", "dim")
        strip = [[laid.get((c, row)) for c in columns[start : start + across]] for row in rows]
        yield _strip([row for row in strip if any(row)], size)


def _strip(rows: list[list[PlaceView | None]], size: int) -> Table:
    table, nothing = Table.grid(), list[PlaceView | None]([None] * len(rows[0]))
    for width in (1, *(size, 1) * len(nothing)):
        table.add_column(width=width, overflow="fold")
    for above, row in zip([nothing, *rows], [*rows, nothing], strict=True):
        roads = [_road(a, "south", b, "north", "|^v") for a, b in zip(above, row, strict=True)]
        if any(roads):
            table.add_row(*(cell for road in roads for cell in ("", road.center(size))))
        if any(row):
            table.add_row(*_cards_and_roads(row, size))
    return table


def _cards_and_roads(row: list[PlaceView | None], size: int) -> Iterator[RenderableType]:
    for before, place in pairwise([None, *row]):
        yield "\n" + _road(before, "east", place, "west", "=<>")
        yield _card(place, size) if place else ""
    yield "\n" + _road(row[-1], "east", None, "west", "=<>")


def _road(one: PlaceView | None, on: str, other: PlaceView | None, back: str, signs: str) -> str:
    """`signs` are for a road that joins the two, one that leads back, and one that leads on."""
    leads_on, leads_back = bool(one and on in one["exits"]), bool(other and back in other["exits"])
    joined, backward, forward = list(signs)
    return (joined if leads_back else forward) if leads_on else backward if leads_back else ""


def _card(place: PlaceView, size: int) -> Panel:
    card, present = place["card"], place["present"]
    lines = [plain(card["name"], "bold"), *face_lines(card["face"], size - _FRAME)]
    if present:
        lines.append(plain(f"@ {', '.join(present)}", "bold cyan"))
    return Panel(
        Group(*lines),
        box.ROUNDED,
        title=plain(place["id"]),
        title_align="left",
        width=size,
        border_style="cyan" if present else "dim",
    )
