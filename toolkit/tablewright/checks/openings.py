"""Sets up each scenario that is played on a map, to find those that end before they begin."""

from collections.abc import Iterator

from tablewright.engine.faults import RuleFault
from tablewright.engine.game import Game
from tablewright.graphs.checks import is_inherited
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.source.findings import Finding
from tablewright.source.spelling import counted


def check_openings(pack: Pack) -> Iterator[Finding]:
    # A sequel starts from the state that the one before it leaves.
    sequels = {scenario.next for scenario in pack.scenarios.values()}
    for id_, scenario in pack.scenarios.items():
        is_own = not is_inherited(scenario.where.path, pack)
        if not (is_own and scenario.map) or scenario.start or id_ in sequels:
            continue
        players = max(scenario.players.low or 1, 1)
        try:
            game = Game(program_of(pack), id_, players)
        except RuleFault:
            # It may rest on this one deal, and `play` shows it with its line.
            continue
        if game.result is None or game.result.ending != "neutral":
            continue
        message = (
            f"Set up for {counted(players, 'player')}, '{id_}' ends before anyone has a choice."
        )
        if log := game.log():
            hint = f"The last thing that it says is: {log[-1]}"
        else:
            hint = "It runs out of steps. End its `do` with the step that plays the game."
        yield Finding("no-game", "warning", message, scenario.where, (id_,), hint)
