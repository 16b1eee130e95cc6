"""All that the page shows of a game. It is made from one seat's view and log, and nothing else."""

from collections.abc import Hashable
from dataclasses import dataclass

from tablewright.table.offers import Offers
from tablewright.table.play_boards import BoardInPlay, boards_in_play
from tablewright.table.play_maps import GridInPlay, TableInPlay, grids_in_play, tables_in_play
from tablewright.table.session import Session, ShownLine
from tablewright.table.views import ThingView, View, has_pieces, options_of

_LOG_LINES = 200


@dataclass(frozen=True, slots=True)
class Scene:
    view: View
    offers: Offers
    grids: list[GridInPlay]
    tables: list[TableInPlay]
    boards: list[BoardInPlay]
    log: list[ShownLine]
    #: The part of the log that is story to be read now.
    reading: list[ShownLine]
    #: Whether there is more to show than a story and its state.
    has_table: bool
    #: For each option, the key that takes it, or none.
    keys: list[str]

    def seat_key(self, player: ThingView) -> Hashable:
        """All that its drawing depends on, but for whether a bot has it."""
        view, seat = self.view, player["seat"]
        is_asked = view["choice"] and view["choice"]["seat"] == seat
        names = tuple(one["name"] for one in view["players"]) if view["teams"] else ()
        team = view["team_names"][seat - 1], names, *map(tuple, view["teams"])
        values = map(self.offers.value_key, player["values"])
        return self.offers.thing_key(player), seat == view["seat"], is_asked, team, *values


def scene_of(session: Session) -> Scene:
    playable, view = session.now.playable, session.view(pictured=True)
    offers, log = Offers(view, playable.program), session.log(-_LOG_LINES)
    grids, tables = grids_in_play(playable, view, offers), tables_in_play(playable, view)
    reading, has_table = _reading(log, view), _has_table(view, offers)
    return Scene(
        view, offers, grids, tables, boards_in_play(view), log, reading, has_table, _keys(view)
    )


def _keys(view: View) -> list[str]:
    """Where options are numbers, a digit takes that number, and not the option in that place."""
    labels = [option["label"] for option in options_of(view)]
    if any(label.lstrip("+-").isdecimal() for label in labels):
        return [label if len(label) == 1 and label.isdecimal() else "" for label in labels]
    return [str(place) if place < 10 else "" for place in range(1, len(labels) + 1)]


def _reading(log: list[ShownLine], view: View) -> list[ShownLine]:
    """What is new of the story, or else the paragraph that is still asking."""
    asking = view["choice"]["paragraph"] if view["choice"] else ""
    told = [index for index, line in enumerate(log) if line.sort == "story"]
    starts = [index for index in told if log[index].is_new][:1]
    starts = starts or [index for index in told if log[index].paragraph == asking][-1:]
    return [line for line in log[starts[0] :] if line.paragraph] if starts else []


def _has_table(view: View, offers: Offers) -> bool:
    has_values = any(player["face"] or player["values"] for player in view["players"])
    return has_pieces(view) or has_values or bool(offers.elsewhere())
