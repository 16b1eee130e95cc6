"""Who plays with whom. Teams follow from the scenario and the seats, so they are no state."""

from tablewright.engine.state import State
from tablewright.program.types import Team


def teams(state: State) -> tuple[tuple[int, ...], ...]:
    """Each team's seats. A seat with no partner is a team of one."""
    seats = range(1, len(state.players) + 1)
    return tuple(dict.fromkeys(team_of(state, seat) for seat in seats))


def team_of(state: State, seat: int) -> tuple[int, ...]:
    """The seats of its team, itself included."""
    return tuple([n for n in _as_written(state, seat).seats if n <= len(state.players)])


def team_name(state: State, seat: int) -> str:
    return _as_written(state, seat).name


def _as_written(state: State, seat: int) -> Team:
    scenario = state.program.scenarios.get(state.scenario)
    for team in scenario.teams if scenario else ():
        if seat in team.seats:
            return team
    return Team("", (seat,))


def teammates(state: State, player: str) -> tuple[str, ...]:
    seat = state.rows[player].get("@seat")
    return tuple([state.players[member - 1] for member in team_of(state, seat)]) if seat else ()
