"""The whole table as one seat sees it: shared state, maps, zones and each player."""

from collections.abc import Iterator, Mapping

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from tablewright.cli.play.boards import draw_board
from tablewright.cli.play.cards import counts, is_counted, listed_zones
from tablewright.cli.play.grids import draw_grid
from tablewright.cli.play.places import draw_places
from tablewright.cli.play.plane import draw_plane
from tablewright.cli.play.styled_text import one_line, plain, seat_colour
from tablewright.table.playable import Playable
from tablewright.table.views import (
    ThingView,
    View,
    has_pieces,
    options_of,
    partners_in_words,
    size_of,
    state_in_words,
)

_NARROWEST_PLAYER = 56


def has_table(view: View) -> bool:
    """Whether there is more to show than a story's state."""
    return has_pieces(view) or any(player["line"] for player in view["players"])


def status(view: View) -> Text:
    values = map(plain, state_in_words(view))
    return Text("   ").join(filter(None, [*values, *counts(view["zones"])]))


def draw_table(
    playable: Playable, view: View, bots: Mapping[int, str], width: int
) -> Iterator[RenderableType]:
    yield Rule(plain(view["title"], "bold"), characters="═", align="left", style="dim")
    if line := status(view):
        yield line
    for grid in view["grids"]:
        if len(view["grids"]) > 1:
            yield plain(grid["name"], "bold")
        yield from draw_grid(grid, _offered_spaces(view), width)
    for places in view["places"]:
        yield from draw_places(places, width)
    for plane in view["tables"]:
        yield from draw_plane(plane, options_of(view), width)
    for board in view["boards"]:
        yield from draw_board(board, width)
    yield from listed_zones(view["zones"])
    yield from _players(playable, view, bots, width)


def _offered_spaces(view: View) -> dict[str, int]:
    """Those that just one option is about, with its number."""
    numbers: dict[str, int] = {}
    for number, option in enumerate(options_of(view), 1):
        for space in option["spaces"][-1:]:
            numbers[space] = 0 if space in numbers else number
    return numbers


def _players(
    playable: Playable, view: View, bots: Mapping[int, str], width: int
) -> Iterator[RenderableType]:
    """The viewer comes last, nearest to the choices. Two go side by side where there is room."""
    players = sorted(view["players"], key=lambda player: player["seat"] == view["seat"])
    drawn = [
        Group(*_player(playable, player, bots.get(player["seat"]), view))
        for player in players
        if player["line"] or player["space"] or any(map(size_of, player["zones"]))
    ]
    zones = [zone for player in players for zone in player["zones"] if not is_counted(zone)]
    if (
        len(drawn) < 2
        or width < 2 * _NARROWEST_PLAYER
        or any(z["style"] == "spread" for z in zones)
    ):
        yield from drawn
        return
    table = Table.grid(padding=(0, 2, 0, 0), expand=True)
    for _ in range(2):
        table.add_column(ratio=1, overflow="fold")
    for start in range(0, len(drawn), 2):
        table.add_row(*drawn[start : start + 2])
    yield table


def _player(
    playable: Playable, player: ThingView, bot: str | None, view: View
) -> Iterator[RenderableType]:
    colour = seat_colour(player["seat"])
    title = player["name"] + (f" ({bot} bot)" if bot else "")
    partners = partners_in_words(playable, view, player["seat"])
    title += f", {partners}" if partners else ""
    title += f", {player['mark']} on {player['space']}" if player["space"] else ""
    yield Rule(plain(title, f"bold {colour}"), align="left", style=colour)
    first, *rest = player["face"].strip().splitlines() or [""]
    if line := Text("   ").join(filter(None, [one_line(first), *counts(player["zones"])])):
        yield line
    yield from filter(None, map(one_line, rest))
    yield from listed_zones(player["zones"])
