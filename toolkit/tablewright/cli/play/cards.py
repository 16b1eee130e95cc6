"""Cards and zones: as a count, a list, or a spread of faces laid edge to edge."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tablewright.cli.play.styled_text import Indented, hanging, marked, one_line, plain, seat_colour
from tablewright.table.views import ThingView, ZoneView, size_of

_NARROWEST_FACE, _WIDEST_FACE = 16, 40
_MOST_NAMES = 12


def is_counted(zone: ZoneView) -> bool:
    return zone["style"] == "count" or not zone["cards"]


def counts(zones: Sequence[ZoneView]) -> list[Text]:
    """As in 'Deck 25', for each zone whose cards are not listed."""
    return [plain(f"{z['name']} {size_of(z)}") for z in zones if is_counted(z) and size_of(z)]


def listed_zones(zones: Sequence[ZoneView]) -> Iterator[RenderableType]:
    """Each beside its name or, for a spread, which needs the width, under it."""
    rows: list[tuple[RenderableType, RenderableType]] = []
    for zone in (zone for zone in zones if not is_counted(zone)):
        label = plain(zone["name"], "dim")
        hidden = [Text(f"and {zone['hidden']} unseen", "dim")] if zone["hidden"] else []
        if zone["style"] == "spread":
            if rows:
                yield hanging(*rows)
            yield Group(label, Spread(zone["cards"]), *hidden)
            rows = []
        else:
            rows.append((label, Group(*_listed(zone), *hidden)))
    if rows:
        yield hanging(*rows)


def _listed(zone: ZoneView) -> Iterator[RenderableType]:
    if zone["style"] == "names":
        names = Counter(card["name"] for card in zone["cards"])
        told = [name if count == 1 else f"{name} x{count}" for name, count in names.items()]
        earlier = [f"{len(told) - _MOST_NAMES} others"] if len(told) > _MOST_NAMES else []
        yield plain(", ".join([*earlier, *told[-_MOST_NAMES:]]))
    else:
        yield from (entry(card, with_text=zone["style"] == "text") for card in zone["cards"])


def heading(thing: ThingView) -> Text:
    """Its mark and space if it is on a map, its name, and its line."""
    parts = [plain(thing["name"], "bold"), one_line(thing["line"])]
    if thing["space"]:
        mark = plain(thing["mark"], f"bold {seat_colour(thing['seat'])}")
        parts[0] = Text(" ").join([mark, plain(thing["space"]), parts[0]])
    return Text("  ").join(filter(None, [*parts, *counts(thing["zones"])]))


def entry(thing: ThingView, *, with_text: bool) -> RenderableType:
    text = [marked(thing["text"], "dim")] if with_text and thing["text"] else []
    below = [*text, *listed_zones(thing["zones"])]
    return Group(Indented(heading(thing)), *(Padding(part, (0, 0, 0, 2)) for part in below))


def in_full(thing: ThingView) -> RenderableType:
    has_face = thing["face"] != thing["line"]
    return Spread([thing]) if has_face else entry(thing, with_text=True)


def face_lines(face: str, width: int) -> Iterator[Text]:
    """What follows a `|` in a line is set against the right edge."""
    for line in face.rstrip().splitlines():
        left, _, right = line.partition("|")
        start, end = one_line(left), one_line(right)
        gap = max(width - start.cell_len - end.cell_len, 1) if end else 0
        yield Text(" " * gap).join([start, end])


def _least_width(card: ThingView) -> int:
    """A line with two edges must not wrap, or it would put those below it out of line."""
    edged = "\n".join(line for line in card["face"].splitlines() if "|" in line)
    return max([_NARROWEST_FACE, *(line.cell_len for line in face_lines(edged, 0))])


@dataclass(frozen=True)
class Spread:
    """Cards side by side. Their faces start level, so that what is on their edges lines up."""

    cards: Sequence[ThingView]

    def __rich_console__(self, _console: Console, options: ConsoleOptions) -> RenderResult:
        room = options.max_width - 1
        least = max(map(_least_width, self.cards))
        across = min(max(room // (least + 3), 1), len(self.cards))
        width = max(min(room // across - 3, max(_WIDEST_FACE, least)), 1)
        for start in range(0, len(self.cards), across):
            cards = self.cards[start : start + across]
            table = Table(box=box.ROUNDED, show_header=False, border_style="dim")
            for _ in cards:
                table.add_column(width=width, overflow="fold")
            table.add_row(*(plain(card["name"], "bold") for card in cards))
            if any(card["face"] for card in cards):
                table.add_row(*(Group(*face_lines(card["face"], width)) for card in cards))
            if any(card["text"] for card in cards):
                table.add_row(*(marked(card["text"], "dim") for card in cards))
            yield table
