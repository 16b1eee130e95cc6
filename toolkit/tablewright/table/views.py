"""The parts of the view that a game gives a seat, and what every shell asks of them."""

from collections.abc import Iterable, Iterator

from tablewright.drawing.terrain_colours import is_dark
from tablewright.engine.plane.shapes import Shape
from tablewright.engine.view.descriptions import value_in_words
from tablewright.engine.view.model import (
    BoardView,
    ChoiceView,
    GridView,
    OptionView,
    PatchView,
    PlacesView,
    PlaceView,
    SpaceView,
    StandingView,
    TableView,
    ThingView,
    View,
    ZoneView,
)
from tablewright.table.playable import Playable

__all__ = [
    "BoardView",
    "ChoiceView",
    "GridView",
    "OptionView",
    "PatchView",
    "PlaceView",
    "PlacesView",
    "Shape",
    "SpaceView",
    "StandingView",
    "TableView",
    "ThingView",
    "View",
    "ZoneView",
]

_ENDINGS = ("victory", "defeat", "neutral")


def size_of(zone: ZoneView) -> int:
    return len(zone["cards"]) + zone["hidden"]


def options_of(view: View) -> list[OptionView]:
    return view["choice"]["options"] if view["choice"] else []


def outer_zones(view: View) -> list[ZoneView]:
    return [*view["zones"], *(zone for player in view["players"] for zone in player["zones"])]


def has_pieces(view: View) -> bool:
    """Whether there is a map, or any card."""
    zones = outer_zones(view)
    maps = view["grids"] or view["places"] or view["tables"] or view["boards"]
    return bool(maps) or any(map(size_of, zones))


def state_in_words(view: View) -> list[str]:
    return [value_in_words(value) for value in view["values"]]


def partners_in_words(playable: Playable, view: View, seat: int) -> str:
    """With the name of its team. Empty for a seat that has neither."""
    team = next((team for team in view["teams"] if seat in team), ())
    names = [view["players"][member - 1]["name"] for member in team if member != seat]
    program = playable.program
    partners = names and program.phrase("table_partners", who=program.grammar().listed(names))
    return ", ".join(filter(None, (view["team_names"][seat - 1], partners or "")))


def ending_in_words(playable: Playable, view: View) -> str:
    result, program = view["result"], playable.program
    assert result is not None
    winners = [player["name"] for player in view["players"] if player["seat"] in result["winners"]]
    if 0 < len(winners) < len(view["players"]):
        who = program.grammar().listed(winners)
        won = program.phrase("table_win" if result["is_plural"] else "table_wins", who=who)
        name, *others = {view["team_names"][seat - 1] for seat in result["winners"]}
        if name and not others:
            return program.phrase("table_won_for", deed=won, team=name)
        is_team = result["winners"] in view["teams"]
        return program.phrase("table_won_as_team" if is_team else "table_won", deed=won)
    if winners and view["teams"] and len(view["teams"][0]) < len(winners):
        return program.phrase("table_teams_share")
    return program.phrase(f"table_{result['ending'] if result['ending'] in _ENDINGS else 'stops'}")


def ink_on(colour: str) -> str:
    """The colour in which to write on a terrain."""
    return "#ffffff" if is_dark(colour) else "#000000"


def shape_of(patch: PatchView) -> Shape:
    return Shape([(x, y) for x, y in patch["corners"]], patch["radius"])


def cards_in(zones: Iterable[ZoneView], *, with_piles: bool) -> Iterator[ThingView]:
    """With all that they hold. A pile is a zone that is only counted."""
    for zone in zones:
        for card in zone["cards"] if with_piles or zone["style"] != "count" else ():
            yield card
            yield from cards_in(card["zones"], with_piles=with_piles)
