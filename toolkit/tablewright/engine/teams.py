"""Who plays with whom. Teams follow from the scenario and the seats, so they are no state."""

from tablewright.engine.state import State


def teams(state: State) -> tuple[tuple[int, ...], ...]:
    """Each team's seats. A seat with no partner is a team of one."""
    seats = range(1, len(state.players) + 1)
    return tuple(dict.fromkeys(team_of(state, seat) for seat in seats))


def team_of(state: State, seat: int) -> tuple[int, ...]:
    """The seats of its team, itself included."""
    scenario = state.program.scenarios.get(state.scenario)
    team = next((team for team in scenario.teams if seat in team), ()) if scenario else ()
    return tuple([member for member in team if member <= len(state.players)]) or (seat,)


def teammates(state: State, player: str) -> tuple[str, ...]:
    seat = state.rows[player].get("@seat")
    return tuple([state.players[member - 1] for member in team_of(state, seat)]) if seat else ()
