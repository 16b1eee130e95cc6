"""The table as one seat sees it, arranged as the pack's `displays` ask."""

from tablewright.engine.asking import Deciding
from tablewright.engine.faults import RuleError
from tablewright.engine.game import Game
from tablewright.engine.log import plural_seats
from tablewright.engine.machine import fault_from
from tablewright.engine.plane.points import is_point
from tablewright.engine.sealed_choices import sealed_choice
from tablewright.engine.state import Option
from tablewright.engine.teams import team_name, teams
from tablewright.engine.tiles.values import is_of_tiles
from tablewright.engine.view import maps, tables
from tablewright.engine.view.boards import boards
from tablewright.engine.view.context import context_of
from tablewright.engine.view.dead_ends import explain_dead_end
from tablewright.engine.view.descriptions import Describer
from tablewright.engine.view.model import ChoiceView, OptionView, ResultView, View
from tablewright.engine.view.things import Public, Viewer
from tablewright.program.displays import MAPS

__all__ = ["Public", "View", "view_of"]


def view_of(game: Game, seat: int, pictured: bool = False, public: Public | None = None) -> View:
    """Seats count from 1. An onlooker, 0, sees what all can.

    Views of one state that are given the same `public` share work, and so must not be changed.
    """
    state, viewer = game.state, Viewer(game.state, seat, pictured, public)
    scenario, table = game.program.scenarios.get(state.scenario), viewer.displays.table
    state.work = 0
    try:
        described = Describer(state, seat, table)
        has_maps = MAPS not in described.hidden()
        return {
            "seat": seat,
            "title": scenario.title if scenario else game.program.title,
            "values": described.values(),
            "zones": viewer.zones(table, described.zones()),
            "players": [viewer.thing(player) for player in state.players],
            "teams": [list(team) for team in teams(state) if team[1:]],
            "team_names": [team_name(state, n) for n in range(1, len(state.players) + 1)],
            "grids": maps.grids(viewer) if has_maps else [],
            "places": maps.places(viewer) if has_maps else [],
            "tables": tables.tables(viewer) if has_maps else [],
            "boards": boards(viewer, game) if has_maps else [],
            "choice": _choice(game, viewer),
            "result": _result(game),
        }
    except RuleError as error:
        raise fault_from(error, state) from None


def _choice(game: Game, viewer: Viewer) -> ChoiceView | None:
    pending = game.pending
    if pending is None:
        return None
    is_own = pending.seat in (0, viewer.seat)
    options = game.options() if is_own else []
    section, _, id_ = game.state.stack[-1].routine.key.partition(".")
    about = (value for option in options for value in option.values if isinstance(value, str))
    is_hidden = any(value in game.state.rows and not game.sees(0, value) for value in about)
    if options and (card := _card_answering(game)):
        options[0] = options[0]._replace(values=(card,))
    prompt = game.prompt() if is_own else ""
    return {
        "seat": pending.seat,
        "prompt": prompt,
        "context": context_of(game.state, prompt) if is_own else "",
        "options": [_option(viewer, option) for option in options],
        "chosen": [_option(viewer, option) for option in game.chosen()] if is_own else [],
        "paragraph": id_ if section == "journal" else "",
        "secret": is_hidden or (is_own and sealed_choice(game.state) is not None),
    }


def _card_answering(game: Game) -> str:
    """The card whose trigger is being offered. To pick it is to say yes."""
    state = game.state
    if state.pending and isinstance(asker := state.pending.asker, Deciding):
        card: str = state.stack[-1].names["this"]
        if asker.question.names_card and card and len(state.pending.answers) > 1:
            return card if game.sees(state.pending.seat, card) else ""
    return ""


def _option(viewer: Viewer, option: Option) -> OptionView:
    rows = viewer.state.rows
    about = [v for v in option.values if isinstance(v, str) and "@kind" in rows.get(v, ())]
    spaces = [thing for thing in about if rows[thing]["@kind"] == "space"]
    things = [viewer.thing(thing) for thing in about if thing not in spaces]
    others = (v for v in option.values if isinstance(v, str) and v and v not in rows)
    label, points = option.label, tables.points_of(option)
    if points and is_point(label):
        across, down = points[0]
        label = viewer.program.phrase("play_point", across=f"{across:g}", down=f"{down:g}")
    return {
        "label": label,
        "things": things,
        "spaces": spaces,
        "points": points,
        "words": [word for word in others if not (is_point(word) or is_of_tiles(word))],
    }


def _result(game: Game) -> ResultView | None:
    if game.result is None:
        return None
    ending, winners = game.result
    why = explain_dead_end(game.state, ending)
    names = [game.state.rows[f"@{seat}"]["@name"] for seat in winners]
    is_plural = len(names) > 1 or any(name in plural_seats(game.state) for name in names)
    return {"ending": ending, "winners": list(winners), "is_plural": is_plural, "why": why}
