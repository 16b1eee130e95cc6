"""`look`: any card or zone that a seat can see, in full."""

from collections.abc import Iterable

from rich.console import RenderableType

from tablewright.api.types import UsageError
from tablewright.api.wording import counted
from tablewright.cli.play.cards import in_full
from tablewright.cli.play.keyboard import matches
from tablewright.cli.play.styled_text import plain
from tablewright.table.views import ThingView, View, cards_in, options_of, size_of


def look_at(view: View, name: str) -> list[RenderableType]:
    """`name` is an option's number, or words from the name of a card or a zone, or a space."""
    options = options_of(view)
    if name in map(str, range(1, len(options) + 1)):
        if not (things := options[int(name) - 1]["things"]):
            raise UsageError(f"Choice {name} is not about a card.")
        return [in_full(thing) for thing in things]
    things = list(_things_in_sight(view))
    zones = [("", zone) for zone in view["zones"]]
    zones += [(thing["name"], zone) for thing in things for zone in thing["zones"]]
    zones = [(f"{owner} {zone['name']}".strip(), zone) for owner, zone in zones if size_of(zone)]
    cards = [thing for thing in things if thing["card"]]
    labels = [f"{card['name']} {card['mark']} {card['space']}" for card in cards]
    shown = [in_full(cards[index]) for index in matches(name, labels)]
    for index in matches(name, [title for title, _ in zones]):
        title, zone = zones[index]
        shown.append(plain(f"{title}: {counted(size_of(zone), 'card')}", "bold underline"))
        shown += map(in_full, zone["cards"])
    if not shown:
        message = f"Nothing that you can see is called '{name}'." if name else "Look at what?"
        raise UsageError(message, "Name a card, a zone or a space, or give a choice's number.")
    return shown


def _things_in_sight(view: View) -> Iterable[ThingView]:
    """Copies that look the same come once."""
    outermost = [
        *view["players"],
        *cards_in(view["zones"], with_piles=True),
        *(thing for grid in view["grids"] for s in grid["spaces"] for thing in s["things"]),
        *(place["card"] for map_ in view["places"] for place in map_["places"]),
        *(tile["thing"] for board in view["boards"] for tile in board["tiles"]),
        *(thing for option in options_of(view) for thing in option["things"]),
    ]
    inner_zones = (zone for thing in outermost for zone in thing["zones"])
    things = [*outermost, *cards_in(inner_zones, with_piles=True)]
    return {(t["card"], t["name"], t["line"], t["space"]): t for t in things}.values()
